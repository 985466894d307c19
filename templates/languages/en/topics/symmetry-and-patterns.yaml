symmetry-and-patterns:
  title: Symmetry and patterns
  help: Five lessons on mirror images, finding every figure, and patterns that repeat or grow, with a plan and a check.
  mirror:
    title: Mirror images
    goal: Complete a figure so that it is symmetric about an upright line.
    opening: Lay a ruler on centimetre paper as the mirror. One pupil lays a rod on one side, and the partner lays its image. Check each by counting squares from the line.
    ending: "Pupils design a symmetric figure, and a partner finds its line: {design_sheet}."
    mistake: Sliding the figure across the line, without flipping it.
    prompt: Which of the letters A, F, H, M, N and T have an upright line of symmetry?
    answer: A, H, M and T
  lines:
    title: Lines of symmetry
    goal: Mirror in a level line too, and see what mirroring keeps the same.
    opening: Lay the ruler across, as the shore of a lake, and build a house of rods and its reflection. Count the squares of one half. How many has the whole figure?
    ending: "The packing game: {class_kit}. Before playing, find the figures that are symmetric."
    mistake: Taking a rectangle’s diagonal for a line of symmetry. Fold a sheet of paper to see.
    prompt: How many lines of symmetry has a square? And a rectangle that is not a square?
    answer: "4 and 2"
  all:
    title: Find them all
    goal: Search in order, and tell when two figures are the same, turned or flipped.
    opening: "Pairs join three ones side to side in every way. Cut the figures out, and turn and flip them: only two are different. How could you be sure of that?"
    ending: "Grid capture: {capture_kit}. No player may draw the same block twice."
    mistake: Counting a turned or flipped figure as a new one.
    prompt: Which figures of four squares have a line of symmetry? Draw the lines on your figures.
    answer: The row (2 lines), the square (4) and the T (1)
  repeat:
    title: Find the rule
    goal: Tell the rule of a pattern that repeats or goes in steps, and continue it.
    opening: "Lay 2, 3, 1, 2, 3, 1. Which part repeats? Which rod will be the tenth? Then lay 1, 3, 5: how is this rule different?"
    ending: One lays a pattern and takes a rod out of it. The partner tells the rule and the missing rod.
    mistake: Looking only at the last rod. Ring the part that repeats, or write down each step.
    prompt: The rods 2, 5, 3 repeat again and again. Which is the 20th rod? How do you know?
    answer: "5: six rounds take 18 rods, and it is the second after them"
  grow:
    title: Growing figures
    goal: Describe how a figure grows, and work out a later one without drawing it.
    opening: Build an L of 3 ones, then one of 5 and one of 7. What stays, and what is added? Make a table, and predict the tenth figure.
    ending: One builds three figures by a secret rule. The partner builds the fourth, and predicts the sixth.
    mistake: Doubling the fifth figure to get the tenth.
    prompt: A pattern goes 4, 7, 10, 13… Will 40 be in it? Will 50?
    answer: "40 will, as the 13th. 50 will not: 49 and 52 are."
  check:
    prompt: One table seats 4. Two in a row seat 6, and three seat 8. How many do ten tables in a row seat?
    answer: "22"
