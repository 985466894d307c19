name: ["What comes next?"]
wording:
  prompt: "Which rod comes next? Colour it and write its length."
  drill: "What comes next?"
  next: "Next:"
  repeats: "{answer}, as {block} repeats"
keys:
  lengths:
    label: "Rods"
    help: "A staircase such as 2, 4, 6, or a block shown at least twice, such as 1, 3, 1, 3."
  rule:
    label: "Kind of pattern"
    help: "By default both kinds come."
problems:
  no-rule: "These rods do not settle which one comes next.\nGive a staircase with equal steps, such as 2, 4, 6, or show a block at least twice, such as 1, 3, 1, 3."
  no-rod: "The next rod would be {next}, and rods are from 1 to {longest}.\nEnd the staircase sooner."
