task:
  title: Worksheet
  key: Answer key
  key-note: Match each key to its sheet by the id in the sheet's bottom right corner.
  version: Version {n}
  example: Example
  points: "{n} points"
  points-one: "{n} point"
  squares: "{n} squares"
  squares-one: "{n} square"
  rods: "{n} rods"
  rods-one: "{n} rod"
  left-over: "Left over:"
  unit: {length: cm, area: cm², volume: cm³}
  scoring: "Points: A full figure gives {base} points plus its area, in one layer or two. With gaps, take the empty squares of the layers used from {base}. If rods are left over, you get only {penalty} for each square of their length."
  scoring-all-in: "Points: A full figure gives {base} points plus its area, in one layer or two. With gaps, take the empty squares from {base}."
  cards:
    title: Task cards
    answer: Answer
    printing: Print on both sides, flipping on the long edge. Cut from the front.
  area:
    prompt: What is the area of the figure? Count the squares.
    prompt-young: How many squares?
    prompt-cm: Each square stands for 1 cm². What is the area of the figure?
    caption: Area
    unit: squares
    working: "Row by row: {sum} = {n}"
  perimeter:
    prompt: What is the perimeter? Count the sides of squares round the figure.
    prompt-holes: What is the perimeter? Count the sides of squares round the figure and round its holes.
    prompt-cm: The side of a square stands for 1 cm. What is the perimeter?
    holes-too: Count the edges of the holes too.
    caption: Perimeter
    unit: sides
    working: "Sides facing up, right, down and left: {sum}"
  volume:
    prompt: The dice show how many rods you get. What is their total volume?
    prompt-rods: One small cube is 1. What is the total volume of these rods?
    prompt-cm: One small cube is 1 cm³. What is the total volume of these rods?
    caption: Volume
  pack:
    prompt: Fill the figure with these rods. Draw how you did it.
    prompt-young: Fill it with these rods. Draw them.
    full: All the rods are in.  # beside the worked example
    answer: For example
    answer-one: The only solution
    ways: "There are other solutions: {n} in all."
    many: "There are other solutions: {n} or more in all."
    others: There are other solutions too.
  fits:
    prompt: Do all these rods fit on the figure in one layer?
    tick-yes: "yes"
    tick-no: "no"
    "yes": Volume {volume}, area {area}. They fit like this.
    wrong-shape: Volume {volume}, area {area}, but this shape takes {most} at most.
    too-much: The volume {volume} is more than the area {area}.
  score:
    prompt: How many points does this packing get? Show your working.
    caption: Points
  choose:
    prompt: On which figure does this roll get the most points? Use one layer or two.
    prompt-one-layer: On which figure does this roll get the most points?
  mistake:
    prompt: The points are wrong. Find the mistake and put it right.
    caption: Correct points
    brief: "Wrong: {wrong}. Right: {right}."
    why:  # in the key, and on the back of a card
      both-layers: The area counts only once, even with two layers.
      perimeter: The perimeter was added, not the area.
      rods-for-area: The number of rods was added, not the area.
      area-miscounted: The area was miscounted.
      added: The empty squares were added, not taken away.
      lower-layer-only: The upper layer's empty squares were forgotten.
      empty-doubled: Each empty square costs just one point.
      whites-as-empty: The white rods were taken for empty squares.
      from-area: The empty squares were taken from the area.
      empty-miscounted: The empty squares were miscounted.
      rods-for-volume: The rods left over were counted, not measured.
      base-too: With rods left over there are no plus points.
      empty-too: With rods left over, empty squares do not count.
      left-miscounted: The rods left over were measured wrongly.
      left-forgotten: The rods left over were forgotten.
      left-doubled: The rods left over were taken away twice.
  cover:
    prompt: How many {color} rods cover the figure?  # {color} is the colour's name in its plain form
  compare:
    prompt: Which figure is the largest? Guess, then count.
    guess: I guess
    checked: The largest is
    brief: "{letter} is the largest."
  measure:
    prompt: Use the lengths to work out the area. Show your working.
  draw:
    area: Draw a figure of {n} squares.
    area-cm: Draw a figure with an area of {n} cm².
    both: Draw a figure of {n} squares with a perimeter of {perimeter}.
    both-cm: Draw a figure with an area of {n} cm² and a perimeter of {perimeter} cm.
    same-area-cm: Draw a figure with the same number of squares, but a perimeter of {n} cm.
    same-area: Draw a figure with the same number of squares, but a perimeter of {n}.
    answer: For example
    area-working: "Area: {sum}."
    perimeter-working: "Perimeter: {sum}."
  train:
    prompt: How long is the row of rods?
    prompt-lines: Put all the rods in one row. How long is it?
    caption: Length
  bond:
    prompt: Which rod is missing?
    caption: Its length
    brief: "{sum}. The missing rod is {n}."
  trains:
    prompt: How many different rows of length {n} can you make from these colours?
    prompt-cm: How many different rows {n} cm long can you make from these colours?
    note: Use a colour as often as you like, or not at all. A different order is a different row.
    unit: rows
    answer: "{n} rows"
    answer-one: "{n} row"
    working: "Each set of rods, and how many orders it has: {sum}"
  blocks:
    prompt: You rolled this. Draw {n} blocks of that size, each a different shape.
    prompt-one: You rolled this. Draw {n} block of that size.
    answer: Blocks of {n} squares
    working: "{first} + {second} = {n}. Any blocks joined side to side will do, such as these."
  legal:
    prompt: You rolled this. Which dotted block may you draw?
    yours: The pale squares are yours, and the bottom row is your home row.
    yours-crossed: The squares with crosses are yours, and the bottom row is your home row.
    rule: A block takes as many empty squares as you rolled, joined side to side. It has a square in the home row, or touches your squares. For that, a corner is enough.
    rule-edge: A block takes as many empty squares as you rolled, joined side to side. It has a square in the home row, or shares a side with your squares. A corner is not enough.
    brief: "{n} squares in one piece."
  winning-throws:
    exact: The empty squares are all that is left of your half. You must fill them exactly. Which rolls win now?
    overshoot: The empty squares are all that is left of your half. You may go over the centre line. Which rolls win now?
    line: centre line
    order: "You roll these two dice. {first} + {second} and {second} + {first} both count: they are two ways."
    every-pair: You roll these two dice. Each pair of faces counts as one way.
    sums: Winning sums
    chance: Ways to roll them
    of: out of {n}
    working: "Free squares: {free}. Winning sums: {sums}. Ways: {ways}."
  tally:
    prompt: Roll both dice {n} times and tally the sums. Then count how many times each sum is in the addition table.
    prompt-fill: Roll both dice {n} times and tally the sums. Then fill in the addition table, and count how many times each sum is in it.
    prompt-no-table: Roll both dice {n} times and tally the sums. Then work out in how many ways the dice can give each sum.
    sum: Sum
    marks: Tally
    count: I got
    theory: Expected
    ways: Ways
    compare: Which sum is furthest from what you expected, and by how much?
    compare-commonest: Which sum did you get most often? Which sum has the most ways?
    answer: Expected
    working: The pupil's own counts add up to {n}.
