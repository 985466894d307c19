problem:
  die-too-big: "A die of this size does not fit the paper.\n“size: {most}mm” is the largest that does."
  not-six-faces: "A die has six faces, and this has {n}.\nList six, as in [1, 2, 3, 4, 5, 0]. Put a face that has a comma in \"quotes\"."
  no-rods: "These dice never give a rod.\nKeep at least one colour in play."
  not-two-dice: "Grid capture uses two dice, and this has {n}.\nGive two, each on a line of its own: “- faces: [1, 2, 3, 4, 5, 6]”."
  capture-faces: "These faces cannot be used in grid capture.\nUse whole numbers from 0 to {most}, not all of them 0."
  cannot-fill: "These dice can never fill {cells} cells exactly.\nThe nearest size that works is “columns: {columns}” and “rows: {rows}”. Another mode would work too."
