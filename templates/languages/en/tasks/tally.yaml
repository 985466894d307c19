name: [Tally the rolls]
wording:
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
  working: The pupil’s own counts add up to {n}.
  in-all: "{n} rolls"
keys:
  dice:
    label: Dice
    help: "The faces of each of the two. By default those of grid capture."
