name: [Coordinates]
wording:
  prompt: Mark the points and join them in order into a closed figure. What is its area?
  read: Write the coordinates of the corners. What is the figure’s area?
  point: "({x}, {y})"
  caption: Area
  unit: squares
keys:
  points:
    label: Corners
    help: "The x and y of each, in order round the figure."
  figure:
    label: Kind of figure
    help: "By default it follows the level."
  negatives:
    label: Negative coordinates
    help: "The grid has all four quadrants."
  plotted:
    label: Figure is printed
    help: "The pupil reads the coordinates of its corners."
problems:
  too-many: "A figure here has at most {most} corners.\nLeave one out."
  no-area: "These points are on one line, so they make no figure.\nMove one of them off the line."
  sides-cross: "Joined in this order, the sides cross or touch.\nGive each corner once, in order round the figure."
