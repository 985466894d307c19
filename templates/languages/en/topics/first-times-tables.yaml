first-times-tables:
  title: First times tables
  help: Five lessons from equal rods to the tables of 2, 3, 4, 5 and 10, with a plan and a check.
  equal:
    title: Equal rods
    goal: Write a row of equal rods as a sum and as a product.
    opening: "Pairs lay three rods of 4 in a row and measure it. Write 4 + 4 + 4 and then 3 × 4. Show the row 4, 4, 3: why is that no product?"
    ending: Roll a die for how many rods, and take twos or threes. The longer row gets a point.
    mistake: "Adding the two numbers: 3 × 4 gets 7. Ask “how many rods, and how long is each?”"
    prompt: Make 12 with equal rods. Write the products.
    answer: "12 × 1, 6 × 2, 4 × 3, 3 × 4 and 2 × 6"
  two:
    title: Twos and halves
    goal: Know the table of 2, and halve even numbers.
    opening: "Lay twos one by one along a row of two tens, and count aloud: 2, 4, 6… Then show that seven twos are as long as two sevens. What is half of 14?"
    ending: One names a number up to 20. The partner says whether twos can make it, and builds it.
    mistake: "Counting the rods, and not their length: six twos get 6."
    prompt: Which numbers between 10 and 20 can you not make from twos?
    answer: "11, 13, 15, 17 and 19"
  five:
    title: Fives and tens
    goal: Know the tables of 5 and 10, and how they belong together.
    opening: Lay four tens, and cover them with fives. How many fives does it take? Count in fives and in tens. Which digits do the numbers end in?
    ending: Roll a die, and take that many fives or tens. Who comes nearest to 100 in four rolls?
    mistake: Losing count of the fives. Put them in pairs, since each pair is a ten.
    prompt: How many fives are as long as 7 tens? How do you know?
    answer: "14, since each ten is two fives"
  three:
    title: Threes and fours
    goal: Build the tables of 3 and 4 as rectangles, and turn a product round.
    opening: "Push five threes together into a rectangle. Cover it with fives: how many? Write 5 × 3 = 3 × 5. Add one more three: what is 6 × 3?"
    ending: "The packing game: {first_lesson}. Players say each colour of a roll as a product."
    mistake: Starting the table from the top each time. Go on from a known product, such as 5 × 4.
    prompt: Which numbers below 30 can you make from threes alone, and also from fours alone?
    answer: "12 and 24"
  fit:
    title: How many fit?
    goal: "Use the tables backwards: find how many rods, or which rod."
    opening: "Build 15. How many fives make it? Then ask the other way: which rod makes it in five equal parts? Write each as a product with a gap."
    ending: One hides some equal rods, and tells which rod and their total. The partner says how many.
    mistake: Giving the rod’s length when the number of rods is asked for.
    prompt: Some children share 20 marbles equally. How many children can there be?
    answer: "2, 4, 5, 10 or 20"
  check:
    prompt: There are 6 tables, and 4 children sit at each. How many children are there?
    answer: "24"
