problem:
  paper-too-small: "This material does not fit the paper.\nUse larger paper."
  cell-too-big: "Squares of this size do not fit the paper.\n“cell: {most}mm” is the largest that does."
  margin-too-wide: "The margins leave no room for the grid.\nMake “margin” smaller."
  grid-too-big: "The paper takes at most {columns} columns and {rows} rows of this size.\nUse fewer, or “cell: {cell}mm”."
  capture-never-fits: "These areas do not fit the paper even with {least} mm squares.\nUse fewer columns, rows or games to a page, or larger paper."
  cell-chosen: "10 mm squares do not fit, so these are {cell} mm.\nSet “cell: {cell}mm” to agree, or use larger paper."
  only-for-capture: "“{key}” is only for grid capture.\nRemove it, or add “game: capture”."
  text-too-small: "“{text}” has to be printed smaller than 6 pt to fit.\nShorten it, or give it more room."
