adding-to-twenty:
  title: Adding to twenty
  help: Five lessons on ten and some more, doubles, and crossing ten both ways, with a plan and a check.
  teens:
    title: Ten and some more
    goal: See each number from 11 to 19 as a ten and some ones.
    opening: Pairs lay 14 ones in a row, and change ten of them for the rod 10. Say “ten and four is fourteen”. Call out more numbers to build.
    ending: One builds a number from 11 to 19 and shows it for a moment. The partner writes it down.
    mistake: Writing 41 for fourteen. Lay the ten on the left, and write each digit under its rods.
    prompt: Make 15 with the rod 10 and two more rods. Write the sum.
    answer: "10 + 1 + 4 or 10 + 2 + 3"
  doubles:
    title: Doubles and halves
    goal: Know the doubles to 10 + 10, and use them to find halves.
    opening: "Lay two rods of 6 in a row, and measure it with a ten and one more rod. Go through all the doubles. Then ask backwards: which two equal rods make 14?"
    ending: One draws a rod from a bag. The partner says its double, and they check with rods.
    mistake: "Working out 6 + 7 from the start. Lay it beside 6 + 6: it is just one more."
    prompt: Can two equal rods make 13? Why?
    answer: "No: 6 + 6 = 12 and 7 + 7 = 14"
  nine:
    title: Adding to 9 and 8
    goal: Add to 9 or 8 by first filling up the ten.
    opening: Lay 9 and 5 in a row, with a ten under them. Change the 5 for two rods, so that one ends where the ten does. Say “9 and 1 is 10, and 4 more is 14”. Then try 8 + 5.
    ending: Start from 9 or 8 and roll a die. Say the sum by way of ten. The larger sum gets a point.
    mistake: "Filling the ten and then adding the whole number again: 9 + 5 gets 15."
    prompt: Which is more, 9 + 6 or 10 + 5? Build both.
    answer: Both are 15
  over:
    title: Over the ten
    goal: Add any two rods by way of ten, first with steps and then without.
    opening: Build 7 + 5 over a ten. How much does 7 need? How much of the 5 is left? Then build 4 + 8, and ask which rod is easier to start from.
    ending: "The packing game: {first_lesson}. Players add up each roll by making a ten first."
    mistake: Splitting the second number wrongly. Go back to its bonds with rods.
    prompt: Make 13 with two rods. Find different ways.
    answer: "10 + 3, 9 + 4, 8 + 5 and 7 + 6"
  back:
    title: Back over the ten
    goal: Find a difference within 20 by going up to ten and on from there.
    opening: "Build 13 from 10 and 3, and lay 8 under it. Fill the gap with two rods: 2 up to the ten and 3 after it. Write 13 − 8 = 5."
    ending: Start from 20. Players take away 1, 2 or 3 in turn and say what is left. Whoever reaches 0 wins.
    mistake: "Taking the smaller digit from the larger: 13 − 8 gets 15."
    prompt: I take away 7, and 8 is left. What did I start from?
    answer: "15"
  check:
    prompt: There are 8 children on a bus. Then 6 more get on. How many are there now?
    answer: "14"
