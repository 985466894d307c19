percent-and-equations:
  title: Per cent and equations
  help: Five lessons from hundredths to a per cent of a number, and on to solving for x, with a plan and a check.
  hundred:
    title: Out of a hundred
    goal: Understand a per cent as a hundredth of the whole.
    opening: Draw a square of 10 by 10 on centimetre paper. A one covers 1% of it. Pairs cover 10%, 25% and 68% with as few rods as they can. How much is bare each time?
    ending: "Grid capture: {capture_kit}. Players say what per cent of the grid is theirs."
    mistake: Mixing up 5% with 0.5 or with one fifth.
    prompt: "Write as a per cent: 0.07, 0.7, 1/4 and 3/5."
    answer: "7%, 70%, 25% and 60%"
  wholes:
    title: Other wholes
    goal: Turn a part of any whole into a per cent.
    opening: "The rod 10 is 100%: what is each of the other rods? Now the rod 5 is 100%, and then a row of 20. What is a one worth each time?"
    ending: "The packing game: {class_kit}. Players estimate what per cent of a figure they covered."
    mistake: "Giving the number of squares as the per cent: 7 of 20 gets 7%."
    prompt: One player hits with 7 of 10 throws, and another with 18 of 25. Who does better?
    answer: "The second: 72% against 70%"
  of:
    title: A per cent of a number
    goal: Find a per cent of a number by way of an easy fraction.
    opening: Build 20. Which rod is 50% of it, which 25% and which 10%? Use those to build 30% and 75%. Then do the same for 40.
    ending: "Roll a die: 1 is 10%, 2 is 20% and so on. Score that much of 20, 40 or 60, using each number once."
    mistake: "Dividing by the per cent: 20% of 40 gets 2."
    prompt: A price of €80 goes up by 25%. Then the new price goes down by 25%. What is it now?
    answer: "€75: first €100, and then €25 less"
  hidden:
    title: The hidden rod
    goal: Write a row of rods as an equation, and solve it in one step.
    opening: Lay a rod under a paper, with a 4 after it, so that the row is as long as 10. Write x + 4 = 10. Then hide three equal rods that make 12. How is each undone?
    ending: One hides rods and writes the equation. The partner solves it, and lifts the paper to check.
    mistake: Reading 3x as 3 + x, or the equals sign as “the answer comes next”.
    prompt: Write two different equations that have the solution x = 7.
    answer: Such as x + 5 = 12 and 3x = 21
  steps:
    title: Two steps
    goal: Solve an equation by doing the same to both sides, and check the solution.
    opening: Hide three equal rods, add a 5, and lay 17 beside them. Take 5 from both rows, and share what is left in three. Write each step under the one before.
    ending: Think of a number, multiply it, add something, and tell the result and the steps. The partner solves it.
    mistake: Dividing before taking away, but only some of the terms. Put the answer back in to check.
    prompt: Four equal rods and 3 cm more are as long as two such rods and 15 cm more. How long is one rod?
    answer: "4x + 3 = 2x + 15, so x = 6"
  check:
    prompt: Three tickets and a €4 snack cost €25 in all. Write an equation, and find the price of a ticket.
    answer: "3x + 4 = 25, so x = 7"
