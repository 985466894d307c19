first-fractions:
  title: First fractions
  help: Five lessons from one equal part to adding on a fraction wall, with a plan and a check.
  part:
    title: One equal part
    goal: Name one of several equal parts, and see that its name depends on the whole.
    opening: "Call the rod 6 one whole. Pairs build it in rows of one colour, and name each rod: a half, a third, a sixth. Now the rod 9 is the whole: what is the rod 3 called?"
    ending: One shows a rod and says “this is a third”. The partner builds the whole.
    mistake: Thinking that 1/6 is more than 1/3, since 6 is more than 3.
    prompt: The rod 2 is 1/2 of one rod, 1/3 of another and 1/5 of a third one. Which rods are they?
    answer: "4, 6 and 10"
  parts:
    title: Several parts
    goal: "Read and write a fraction: the denominator names the parts, and the numerator counts them."
    opening: "The rod 8 is the whole. Lay twos under it one by one, and count: one quarter, two quarters, three quarters. Which single rod is 3/4? What is 4/4?"
    ending: One names a fraction of the rod 10 or 8. The partner finds the rod, and proves it with equal parts.
    mistake: "Comparing the part with the rest, and not with the whole: 3/5 gets 3/2."
    prompt: The rod 6 is 2/3 of a whole. How long is the whole? How do you know?
    answer: "9, since one third is 3"
  of:
    title: A fraction of a number
    goal: "Find a fraction of a number: divide for one part, and then multiply."
    opening: Build 12. Which rod makes it in four equal parts? So 1/4 of 12 is 3. How long is 3/4? Pairs find 2/3 and 5/6 of 12.
    ending: "Grid capture: {capture_kit}. Stop now and then: is 1/2 of your side full? Is 3/4?"
    mistake: Dividing by the numerator, or stopping at one part.
    prompt: Which is more, 2/3 of 18 or 3/4 of 16?
    answer: Both are 12
  equal:
    title: Equal fractions
    goal: Find fractions that are equal, on a fraction wall.
    opening: Build a wall under 12, with rows of sixes, fours, threes, twos and ones. Lay a ruler down the middle, and read off all the names of a half. Do the same at 2/3.
    ending: "On the fraction wall, one points at a fraction and the partner finds an equal one: {maths_paper}."
    mistake: "Adding the same number above and below: 1/2 becomes 2/3."
    prompt: Write three fractions that are equal to 1/3. What do they have in common?
    answer: Such as 2/6, 3/9 and 4/12. The denominator is 3 times the numerator.
  add:
    title: Adding and subtracting parts
    goal: Add and subtract fractions that have the same denominator.
    opening: The rod 8 is the whole, so each one is an eighth. Lay the rods 3 and 2 under it, and say “three eighths and two eighths are five eighths”. How much is missing from 1?
    ending: The rod 10 is 1. Roll a die and add that many tenths. Who gets exactly 2 first?
    mistake: "Adding the denominators too: 3/8 + 2/8 gets 5/16."
    prompt: Three different fractions have the denominator 8, and their sum is 1. What can they be?
    answer: "1/8 + 2/8 + 5/8 or 1/8 + 3/8 + 4/8"
  check:
    prompt: A class has 24 pupils, and 3/4 of them walk to school. How many do not walk?
    answer: "6"
