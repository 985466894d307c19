die:
  label: Die
  help: "A die of your own."
  keys:
    faces:
      label: Faces
      help: "Numbers, words or picture files (PNG, JPEG, SVG). The first is opposite the sixth, the second the fifth."
    name:
      label: Name
      help: "Printed beside the net."
    color:
      label: Color
      help: "The colour of the faces."
setup:
  keys:
    columns:
      label: Columns
      help: "Cells across each player's area."
    rows:
      label: Rows
      help: "Cells from each player's home row to the centre line."
    mode:
      label: Mode
      help: "How the game is won. With none, a sheet has boxes to tick, and `exact-stranded` is assumed."
    exact-rule:
      label: Exact rule
      help: "What holds in `overshoot-if-room` when there is no room."
    dice:
      label: Dice
      help: "The two dice. The nets, rules, odds and checker follow them."
dice:
  label: Dice
  help: "Dice as nets to cut and fold, or as stickers for blank cubes."
  keys:
    dice:
      label: Dice
      help: "The five of the packing game, an ordinary die, those of the config's capture sheets, or your own."
    size:
      label: Size
      help: "The side of a face."
    style:
      label: Style
      help: "What to print."
    marks:
      label: Marks
      help: "By default pips, unless a die has a face other than 0 to 6. Pips go up to 9."
rods:
  label: Rods
  help: "Paper rods to cut out, enough for any roll of one player."
  keys:
    cell:
      label: Cell
      help: "The width of a rod. Use the same as on the boards."
    sets:
      label: Sets
      help: "Players' sets in one copy. Three fit on an A4."
