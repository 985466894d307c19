name: [Cube building]
wording:
  prompt: How many cubes are in the building?
  prompt-cm: Each cube stands for 1 cm³. What is the building’s volume?
  unit: cubes
  solid: No tower is hollow or out of sight.
  plan: Build it on the squares. Write each tower’s height.
  above: From above
keys:
  heights:
    label: Heights
    help: "A row of towers’ heights for each row, the back row first. An empty place is 0."
  form:
    label: Kind of building
    help: "By default it follows the grade and the level."
  plan:
    label: Floor plan
    help: "Squares to build on and write the heights in. Grades 1 and 2 have it by default."
problems:
  uneven-rows: "The rows are not all equally long.\nWrite 0 for each place that has no cubes."
  no-cubes: "The building has no cubes.\nGive at least one tower a height."
  hidden: "The top of tower {column} in row {row} would be hidden behind higher ones, so the pupil could not count it.\nThe first row is at the back: put the higher towers there."
