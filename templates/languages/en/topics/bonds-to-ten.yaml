bonds-to-ten:
  title: Number bonds to ten
  help: Five lessons from the rods’ lengths to the pairs that make ten, with a plan and a check.
  stairs:
    title: Rods and numbers
    goal: Know each rod’s length, and compare lengths with <, = and >.
    opening: "Pairs build a staircase from 1 to 10 and measure each rod with ones. Hold up two rods: which is longer? Write the sign with its open end to the longer one."
    ending: Partners each draw a rod from a bag and say “7 is more than 4”. The longer rod wins both.
    mistake: Comparing rods that do not start from the same edge.
    prompt: Find three rods that are shorter than this one. Write their numbers.
    answer: Any three of 1, 2, 3, 4 and 5
  five:
    title: Making 5 and 6
    goal: Split 5 and 6 into two parts, and find a missing part.
    opening: "Lay the rod 5. Pairs build every row of two rods that is just as long, and read each aloud: “2 and 3 make 5.” Do the same for 6."
    ending: One makes 5 or 6 of two rods and covers one of them. The partner names the hidden rod.
    mistake: "Adding the two numbers shown: 2 + ? = 5 gets 7. Lay the rods, and point at the gap."
    prompt: Make 6 with three rods. Write the sum.
    answer: "1 + 1 + 4, 1 + 2 + 3 or 2 + 2 + 2, in any order"
  eight:
    title: Making 7, 8 and 9
    goal: Find the bonds of 7, 8 and 9 in order, and see that parts may change places.
    opening: "Under the rod 8, build 1 + 7, 2 + 6 and so on. What happens to one part as the other grows? Turn the row 3 + 5 round: is it still 8?"
    ending: "The packing game: {first_lesson}. Ask which two rods could take the place of one."
    mistake: "Counting on from the wrong number: “5, 6, 7” for 5 + 3."
    prompt: Make 9 with three rods that are alike. Write the sum.
    answer: "3 + 3 + 3"
  ten:
    title: Pairs that make ten
    goal: Know by heart the pairs that make ten.
    opening: "Build a staircase from 1 to 9, and fill each step up to 10 with one rod. Read the pairs aloud. Take a rod away while eyes are shut: which one is gone?"
    ending: Roll a die. The first to pick up the rod that makes ten with it keeps that rod.
    mistake: Counting ones every time. Ask for a guess first, and then check it with the rod.
    prompt: Make 10 with four different rods. Write the sum.
    answer: "1 + 2 + 3 + 4, in any order"
  difference:
    title: How much longer?
    goal: Find a difference within ten, and write it as a subtraction.
    opening: Lay the rod 4 under the rod 7. Which rod fills the gap? Write both 4 + 3 = 7 and 7 − 4 = 3. Pairs do the same with rods of their own.
    ending: "The packing game: {first_lesson}. After each round, ask how many squares stayed empty."
    mistake: Answering with the longer rod’s length. Put a finger in the gap.
    prompt: One rod is 3 longer than another. Which rods can they be?
    answer: "4 and 1, 5 and 2, 6 and 3, 7 and 4, 8 and 5, 9 and 6, or 10 and 7"
  check:
    prompt: A box holds 10 eggs. There are 6 in it. How many more fit?
    answer: "4"
