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
  scoring: "Points: A full figure, in one layer or two, gives {base} points plus its area. If squares stay empty, start from {base} and take away 1 for each. If rods are left over, count only those: each square of their length is {penalty}."
  scoring-all-in: "Points: A full figure, in one layer or two, gives {base} points plus its area. If squares stay empty, start from {base} and take away 1 for each."
  cards:
    title: Task cards
    answer: Answer
    printing: Print on both sides, flipping on the long edge. Cut from the front.
  date: Date
  everyone: Everyone
  solved: Answers
  own-grade: grade {n}
  two-subjects: "{first} and {second}"
  subject:  # a sheet's title, by what its tasks are about
    number: numbers
    multiplying: multiplying
    fractions: fractions
    algebra: patterns
    geometry: shapes
    data: reasoning
    packing: the packing game
    capture: grid capture
    own: tasks
