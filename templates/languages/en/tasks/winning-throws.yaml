name: [Winning rolls, winning-rolls]
wording:
  exact: The empty squares are all that is left of your half. You must fill them exactly. Which rolls win now?
  overshoot: The empty squares are all that is left of your half. You may go over the centre line. Which rolls win now?
  line: centre line
  order: "You roll these two dice. {first} + {second} and {second} + {first} both count: they are two ways."
  every-pair: You roll these two dice. Each pair of faces counts as one way.
  sums: Winning sums
  chance: Ways to roll them
  of: out of {n}
  working: "Free squares: {free}. Winning sums: {sums}. Ways: {ways}."
