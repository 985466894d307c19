tens-and-ones:
  title: Tens and ones
  help: Five lessons on building, comparing, adding and subtracting numbers to 100, with a plan and a check.
  build:
    title: Numbers to 100
    goal: Read and write two-digit numbers as tens and ones.
    opening: "Each pair takes a heap of ones, guesses how many there are, and changes every ten for the rod 10. Then they build 24 and 42: what is different?"
    ending: "One builds a number, and the partner finds it on the hundred chart: {maths_paper}."
    mistake: Writing 304 for thirty-four, or the digits in the order in which the rods lie.
    prompt: Take three rods. Each is a 10 or a 1. Which numbers can you make?
    answer: "3, 12, 21 and 30"
  change:
    title: Ten ones make a ten
    goal: Change ten ones for a ten, and see that the number stays the same.
    opening: Lay 2 tens and 14 ones. Which number is it? Change ten of the ones for a ten, and read it again. Then break a ten of 41 into ones.
    ending: "Race to 50: roll a die, take that many ones, and change them for a ten whenever you can."
    mistake: Writing 214 for 2 tens and 14 ones.
    prompt: Make 32 from tens and ones in different ways.
    answer: "30 + 2, 20 + 12, 10 + 22 and 32 ones"
  compare:
    title: Which is more?
    goal: Compare numbers to 100, looking at the tens first.
    opening: Build 29 and 31. Which has more rods, and which is more? Lay them side by side to check. Write the sign, and try 45 and 54.
    ending: Each rolls two dice and chooses which shows the tens. The larger number gets a point.
    mistake: Thinking that 29 is more than 31, since 9 is the largest digit.
    prompt: Take two of the digits 2, 5 and 7. Which numbers can you make? Write them in order.
    answer: "25, 27, 52, 57, 72, 75"
  add:
    title: Over the next ten
    goal: Add ones to a two-digit number by filling up the next ten.
    opening: "Build 8 + 5 by way of ten. Put a ten in front, and then another: 18 + 5, 28 + 5. What stays the same?"
    ending: "Grid capture: {capture_kit}. Players keep a running total of their squares."
    mistake: "Losing the new ten: 28 + 5 gets 23."
    prompt: Start from 17 and add 6 again and again. Do you land on 41?
    answer: "Yes: 17, 23, 29, 35, 41"
  difference:
    title: The difference
    goal: Find the difference of two numbers to 100 by going up from the smaller.
    opening: "Lay 27 under 43. Fill the gap in steps: 3 up to 30, 10 up to 40, and 3 more. Write 43 − 27 = 16."
    ending: Each rolls two dice for a two-digit number. Whoever is nearer to 50 gets a point.
    mistake: "Taking the smaller digit from the larger: 43 − 27 gets 24."
    prompt: Two numbers make 30 together. One is 10 more than the other. What are they?
    answer: "20 and 10"
  check:
    prompt: You have 4 bags of ten marbles and 13 loose ones. How many marbles is that?
    answer: "53"
