area-and-perimeter:
  title: Area and perimeter
  help: Five lessons from covering a figure to working from its sides, with a plan and a check.
  cover:
    title: Area is what covers
    goal: Measure an area by covering it, and by counting squares.
    opening: "Pairs lay a figure from four rods on centimetre paper, and draw round it. How many ones cover it? Lay the same rods another way: has the area changed?"
    ending: "The packing game: {class_kit}. Players count a figure’s area before they choose it."
    mistake: Thinking that the longest figure is the largest, or counting a square twice.
  rectangles:
    title: The area of a rectangle
    goal: Find a rectangle’s area by multiplying, row by row.
    opening: "Build a rectangle from four sixes. How many squares are in one row, and how many rows are there? Leave only the top rod and the outline: can you still tell?"
    ending: Roll two dice, and draw that rectangle on squared paper. Who has the most area after five turns?
    mistake: Adding the two sides, when they should be multiplied.
    prompt: A rectangle has 36 squares. How long can its sides be?
    answer: "6 and 6, 4 and 9, 3 and 12, 2 and 18, or 1 and 36"
  round:
    title: Perimeter is the way round
    goal: Measure a perimeter in sides of squares.
    opening: "Draw round the rod 3 on centimetre paper. An ant walks round it: mark where it starts, and count its 8 steps. Pairs do the same with two rods that touch."
    ending: Each lays three rods as one figure. Guess whose perimeter is longer, and then count.
    mistake: Counting the squares along the edge, and not their sides. A corner square has two.
    prompt: A square has a perimeter of 20. How long is its side, and what is its area?
    answer: The side is 5 and the area 25
  same:
    title: Same area, other perimeter
    goal: See that figures of one area can have different perimeters.
    opening: Pairs lay three fours as one figure, in several ways, and note each area and perimeter. Which way gives the shortest perimeter, and which the longest?
    ending: "Grid capture: {capture_kit}. Ask for the perimeter of each block that is drawn."
    mistake: Believing that a larger area must have a longer perimeter.
    prompt: Make figures of 9 squares, joined side to side. How short can the perimeter be? How long?
    answer: "12 for the square, and 20 for a row"
  sides:
    title: From the sides alone
    goal: Work out an area from side lengths, by parting the figure into rectangles.
    opening: Build an L from two sixes and three twos. Pull it apart into two rectangles, and write a product for each. Can it be parted another way?
    ending: "Pupils design a figure and give it to a partner to measure: {design_sheet}."
    mistake: Multiplying all the numbers in the picture. Draw the parting line first.
    prompt: You have 16 m of fence for a rectangular pen. Which sides give the largest area?
    answer: "4 m and 4 m, for 16 m²"
  check:
    prompt: A rug is 5 m long and 3 m wide. What are its area and its perimeter?
    answer: "15 m² and 16 m"
