capture:
  label: Capture
  help: "A sheet for one pair's game of grid capture: two areas that meet at a centre line."
  keys:
    cell:
      label: Cell
      help: "The side of a cell. By default 10mm, or the most that fits."
    per-page:
      label: Per page
      help: "Games on one sheet."
conversion:
  label: Conversion
  help: "A table for playing the packing game with one ordinary die in place of the five."
grid:
  label: Grid
  help: "Grid paper: squares, dots or isometric triangles, in whole cells centred on the page."
  keys:
    cell:
      label: Cell
      help: "The side of a square or a triangle."
    style:
      label: Style
      help: "What to draw."
    columns:
      label: Columns
      help: "Cells across. By default as many as fit."
    rows:
      label: Rows
      help: "Cells down. By default as many as fit."
    bold-every:
      label: Bold every
      help: "Make every Nth line or dot heavier."
    color:
      label: Color
      help: "Of the lines or dots. A theme without colours keeps its own."
    weight:
      label: Weight
      help: "The width of a line. A dot is four times as wide."
    margin:
      label: Margin
      help: "The least space between the grid and the paper's edge."
    orientation:
      label: Orientation
      help: "By default the paper's own."
    scale-check:
      label: Scale check
      help: "Print the 5 cm bars. They and the sheet's id need 10 to 13 mm of margin."
rules:
  label: Rules
  help: "The rules of a game, with pictures, on a page that a child can follow."
  keys:
    game:
      label: Game
      help: "Which game."
    mode:
      label: Mode
      help: "Of grid capture. By default the one that all the config's sheets have, or else every mode."
