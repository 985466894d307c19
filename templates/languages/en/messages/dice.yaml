problem:
  die-too-big: "A die of this size does not fit the paper.\n“size: {most}mm” is the largest that does. {what}"
  not-six-faces: "This die has {n} faces.\n{what} Put a face that has a comma in \"quotes\"."
  not-six-faces-one: "This die has only one face.\n{what}"
  no-rods: "These dice never give a rod.\nKeep at least one colour in play."
  not-two-dice: "Grid capture uses two dice, and this has {n}.\nGive two, each on a line of its own: “- faces: [1, 2, 3, 4, 5, 6]”."
  capture-faces: "These faces cannot be used in grid capture.\nUse whole numbers from 0 to {most}, not all of them 0."
  cannot-fill: "These dice can never fill {cells} squares exactly.\nThe nearest size that works is “columns: {columns}” and “rows: {rows}”. Another mode would work too."
die-faces:
  packing: A packing die has six, as in [1, 2, 3, 4, 5, 0].
  solid: "A net or stickers need 4, 6, 8, 10, 12 or 20. With “style: spinner” there may be 2 to 24."
  any: "List 4, 6, 8, 10, 12 or 20, as in [1, 2, 3, 4, 5, 0]. With “style: spinner” there may be 2 to 24."
die-advice:
  paper: Larger paper takes a larger die.
  split: "With “split: true”, a larger cube is printed in parts."
  only-cubes: Only a cube can be printed in parts.
  radius: A spinner's size is measured from its centre to its rim.
