die:
  label: Die
  help: A die of your own.
  keys:
    faces:
      label: Faces
      help: "Numbers, words or picture files (PNG, JPEG, SVG): 4, 6, 8, 10, 12 or 20 of them, or 2 to 24 on a spinner. The first is opposite the last. `d12` is short for 1 to 12."
    name: {label: Name, help: Printed beside the die.}
    color: {label: Colour, help: The colour of the faces.}
setup:
  keys:
    columns: {label: Width in squares, help: Squares across each player's half.}
    rows: {label: Height in squares, help: Squares from each player's home row to the centre line.}
    mode:
      label: Way to win
      help: "How the game is won. If you choose none, the sheet has boxes to tick, and the checker starts from “Mind the dead end”."
    exact-rule:
      label: When there is no room
      help: "In “Over if there is room”, the rule that holds when the last block has no room over the line."
    dice:
      label: Dice
      help: "Any two dice or spinners with numbers from 0 to 24, such as `d8, d12`. The nets, rules, odds and checker follow them."
dice:
  label: Dice
  help: Dice to cut and fold, stickers for blank dice, or spinners.
  keys:
    dice:
      label: Which dice
      help: "The five of the packing game, an ordinary die, those of the lesson's capture sheets, or your own. Special dice are the capture sheets' without the ordinary ones."
    style:
      label: How they are made
      help: "A net to cut and fold, stickers for a blank die, or a spinner for a pencil and a paper clip, which is the quickest."
    size:
      label: Size
      help: "The longest edge. On a spinner it is from the centre to the rim, and unless you give it, as large as fits."
    split:
      label: Print a big cube in parts
      help: A cube that is too large for the paper comes in two, three or six parts, to glue together.
    marks:
      label: Pips or numerals
      help: "By default pips on a cube with faces from 0 to 6, and otherwise numerals. Pips go up to 9."
rods:
  label: Paper rods
  help: Paper rods to cut out, for a class that has no real ones.
  keys:
    lengths:
      label: Which rods
      help: The five of the packing game, enough for any roll, or all ten colours.
    cell: {label: Width of a rod, help: Use the same as the squares on the boards.}
    sets: {label: Sets, help: "Players' sets in one copy. Three of the game's fit on an A4."}
ready:
  dice: {label: Dice, help: "The five packing dice, to cut and fold."}
  spinners: {label: Spinners, help: "The five packing dice on one page, with nothing to cut or glue."}
  many-sided-dice: {label: Many-sided dice, help: "Dice with 4, 8, 10, 12 and 20 faces."}
  big-die: {label: A big die, help: "A 15 cm cube in six parts, to show the whole class."}
  rods: {label: Paper rods, help: Rods to cut out.}
