fractions-and-decimals:
  title: Fractions and decimals
  help: Five lessons on equal fractions, sums, tenths and hundredths, with a plan and a check.
  equal:
    title: Expand and simplify
    goal: Expand and simplify a fraction, and see that its size stays the same.
    opening: Build 2/3 of 12 from fours. Change each four for two twos, and then for four ones. Write 2/3 = 4/6 = 8/12. What happens to both numbers?
    ending: "On the fraction wall, players take turns to cross out two equal fractions: {maths_paper}."
    mistake: Changing only the denominator, or adding the same number above and below.
    prompt: Which is larger, 3/4 or 5/6? Show it by expanding.
    answer: "5/6, since 10/12 > 9/12"
  over:
    title: More than one whole
    goal: Name a length over 1 as a fraction and as a mixed number.
    opening: "The rod 4 is the whole. Measure the rod 7 with ones: it is 7/4, or 1 and 3/4. Pairs name every rod. Then the rod 3 is the whole."
    ending: Each rolls two dice, for a numerator and a denominator. The larger fraction gets a point.
    mistake: "Taking the longer length for the whole: 7/4 gets 4/7."
    prompt: Find three fractions that are more than 2 but less than 3.
    answer: Such as 5/2, 7/3 and 9/4
  add:
    title: Different denominators
    goal: Add and subtract by first changing to parts of one size.
    opening: The whole is 12. Lay a half and a quarter in a row. Which one colour makes both? Write 1/2 + 1/4 = 2/4 + 1/4. Pairs try 1/3 + 1/6 and 1/2 + 1/3.
    ending: The whole is 12. Draw rods of 1, 2, 3, 4 or 6 from a bag and add them as fractions. Stop before you pass 1.
    mistake: "Adding above and below: 1/2 + 1/4 gets 2/6, which is less than a half."
    prompt: Find three different fractions that have the numerator 1 and the sum 1.
    answer: "1/2 + 1/3 + 1/6"
  tenths:
    title: Tenths
    goal: Write tenths as a fraction and as a decimal.
    opening: "The rod 10 is the whole. Name every rod in both ways: 3/10 = 0.3. Lay 7 and 5 in a row, and measure it with a ten: 1.2. Which rod is a half?"
    ending: Roll a die and add that many tenths, saying each total aloud. The first to pass 3 wins.
    mistake: Writing twelve tenths as 0.12.
    prompt: "Put these in order, the smallest first: 0.7, 1/2, 4/5, 0.4 and 3/5."
    answer: "0.4 < 1/2 < 3/5 < 0.7 < 4/5"
  hundredths:
    title: Hundredths
    goal: Write hundredths as a decimal, and tell them from tenths.
    opening: A square of ten tens is the whole. What is a ten now, and a one? Build 0.3, 0.03 and 0.25. Which is most?
    ending: "Grid capture: {capture_kit}. Players say their share of the whole grid as a decimal."
    mistake: Thinking that 0.25 is more than 0.3, or writing five hundredths as 0.5.
    prompt: Write three numbers that are between 0.4 and 0.5. Which number is exactly halfway?
    answer: Such as 0.41, 0.43 and 0.48. Halfway is 0.45.
  check:
    prompt: One bottle holds 3/4 of a litre and another 0.7 litres. Which holds more, and by how much?
    answer: The first, by 0.05 l
