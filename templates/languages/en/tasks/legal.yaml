name: [Which block is allowed]
wording:
  prompt: You rolled this. Which dotted block may you draw?
  yours: The pale squares are yours, and the bottom row is your home row.
  yours-crossed: The squares with crosses are yours, and the bottom row is your home row.
  rule: A block takes as many empty squares as you rolled, joined side to side. It has a square in the home row, or touches your squares. For that, a corner is enough.
  rule-edge: A block takes as many empty squares as you rolled, joined side to side. It has a square in the home row, or shares a side with your squares. A corner is not enough.
  home-row: home row
keys:
  throw:
    label: Roll
    help: "The sum of the dice."
  mode:
    label: Rule
    help: "Whether a corner is enough to touch."
  own:
    label: The player’s squares
    help: "Each as its row and column, from 0 at the bottom left."
  blocks:
    label: Blocks
    help: "The squares of each. Exactly one block must be allowed."
problems:
  not-exactly-one-allowed: "The rules allow {allowed} of these blocks, and the task needs exactly one.\nMove a block, or change the roll."
