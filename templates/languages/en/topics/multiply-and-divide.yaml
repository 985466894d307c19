multiply-and-divide:
  title: Multiply and divide
  help: Five lessons on the tables to 10, both kinds of division and what is left, with a plan and a check.
  rectangles:
    title: Products as rectangles
    goal: See a product as a rectangle, whose factors may change places.
    opening: Pairs push six fours together into a rectangle, and cover it with sixes. Write 6 × 4 = 4 × 6. Which order is easier to work out?
    ending: "The packing game: {class_kit}. Players add up each roll as products, colour by colour."
    mistake: Counting squares one by one. Cover all but one rod, and count in steps.
    prompt: Which rectangles of 24 squares can you build from equal rods? Write the products.
    answer: "3 × 8, 4 × 6, 12 × 2 and 24 × 1, either way round"
  split:
    title: The tables of 6 to 9
    goal: Work out a hard product from two easy ones.
    opening: "Build seven eights as a rectangle, and pull it apart after five rods: 5 × 8 + 2 × 8. Pairs find their own way to split 6 × 7 and 9 × 6."
    ending: Each draws two rods from a bag and multiplies their lengths. The larger product gets a point.
    mistake: "Adding the wrong factor: going from 5 × 8 to 6 × 8 by adding 6."
    prompt: You know that 10 × 7 = 70. How does that help with 9 × 7 and 12 × 7?
    answer: "70 − 7 = 63 and 70 + 14 = 84"
  share:
    title: Equal shares
    goal: Divide into equal parts, and check by multiplying.
    opening: Build 24 from two tens and a four. Which rod makes it in three equal parts? Guess, try, and write 24 ÷ 3 = 8, since 3 × 8 = 24. Then try four parts and six.
    ending: One hides equal rods, and tells how many there are and their total. The partner names the rod.
    mistake: Parts that are not equal, or an answer that is the number of parts.
    prompt: Three children share some cards equally and get 8 each. How many would each of four children get?
    answer: "24 ÷ 4 = 6"
  left:
    title: What is left?
    goal: Find how many times a length fits, and what is left.
    opening: "Build 20 and lay fours along it: five fit exactly. Now try sixes: three fit, and 2 is left. What can be left with sixes? Why never 6?"
    ending: Name a number from 20 to 50, roll a die and divide by it. What is left is your score.
    mistake: Leaving so much that one more rod would fit.
    prompt: A boat takes 4 children, and 26 go rowing. How many boats do they need? Why?
    answer: "7: six are full, and 2 children need one more"
  factors:
    title: Rows of one colour
    goal: Find which rods make a length exactly, and write the facts that belong together.
    opening: Pairs build every row of one colour that is 12 long, and write a product and a division for each. Then they try 13. What is different?
    ending: "Grid capture: {capture_kit}. Ask which rolls can be drawn as a rectangle of several rows."
    mistake: Stopping at the first rod that works. Try each rod in order.
    prompt: Find the shortest length that you can make from twos alone, from threes alone and from fives alone.
    answer: "30"
  check:
    prompt: You put 45 chairs in rows of 6. How many full rows are there, and how many chairs are left?
    answer: "7 rows, 3 left"
