task:
  title: Worksheet
  key: Answer key
  key-note: Match each key to its sheet by the id in the sheet's bottom right corner.
  version: Version {n}
  points: "{n} points"
  points-one: 1 point
  left-over: "Left over:"
  scoring: "All in and full: {base} + area. All in, cells empty: {base} − empty cells. Rods left over: {penalty} × their volume."
  area:
    prompt: What is the figure's area? Count its cells.
    caption: Area
    unit: cells
    working: "Row by row: {sum} = {n}"
  perimeter:
    prompt: What is the figure's perimeter? Count the cell sides round it.
    prompt-holes: What is the perimeter? Count the cell sides round the figure and round its holes.
    caption: Perimeter
    unit: sides
  volume:
    prompt: The dice tell how many rods you get. What is their volume in all?
    prompt-rods: What is the volume of these rods in all? The shortest rod is 1.
    caption: Volume
  pack:
    prompt: Fill the figure with these rods. Draw how you did it.
    answer: For example
    answer-one: The only solution
    ways: "There are other solutions: {n} in all."
    ways-one: ""
    many: "There are other solutions: {n} or more in all."
  fits:
    prompt: Do all these rods fit on the figure in one layer?
    "yes": Volume {volume}, area {area}. For example like this.
    wrong-shape: Volume {volume}, area {area}, but the shape takes at most {most}.
    too-much: The volume {volume} is more than the area {area}.
  score:
    prompt: How many points does this packing get? Show your working.
    caption: Points
  choose:
    prompt: On which figure does this roll get the most points? You may use one layer or two.
  blocks:
    prompt: You threw this. Draw {n} blocks of that size, each a different shape.
    answer: Blocks of {n} cells
    working: "{first} + {second} = {n}. Any blocks joined edge to edge will do, such as these."
  legal:
    prompt: You threw this. Your home row is at the bottom. Which dotted block may you draw?
  winning-throws:
    exact: The empty cells are free, and you need an exact throw. Which throws win now?
    overshoot: The empty cells are free, and you may go over the line. Which throws win now?
    sums: Winning sums
    chance: Ways to throw them
    of: out of 36
    working: "{free} free. Winning sums: {sums}. Ways: {ways}."
  tally:
    prompt: Throw both dice 36 times and tally the sums. Then use the addition table to find how often to expect each sum.
    sum: Sum
    marks: Tally
    count: I got
    theory: Expected
    compare: Which sum differs the most, and by how much?
    answer: Expected
    working: The pupil's own counts add up to 36.
