capture:
  label: Capture sheet
  help: "A sheet for one pair's game of grid capture: two halves that meet at a centre line."
  keys:
    cell: {label: Size of a square, help: "The side of a square. By default 10mm, or the most that fits."}
    per-page: {label: Games on a page, help: "With more games, the squares get smaller."}
    games: {label: Games for each pair, help: "Enough pages are printed for this many games."}
conversion:
  label: Playing with one die
  help: A table for playing the packing game with one ordinary die in place of the five.
grid:
  label: Grid paper
  help: "Squares, dots, triangles, hexagons, millimetre paper or coordinates, whole and centred on the page."
  keys:
    cell: {label: Size of a square, help: "The side of a square, a triangle or a hexagon."}
    style: {label: Pattern, help: What the paper is ruled with.}
    columns: {label: Squares across, help: By default as many as fit.}
    rows: {label: Squares down, help: By default as many as fit.}
    bold-every: {label: Heavy lines, help: "Makes every Nth line or dot heavier, such as every 5th."}
    color: {label: Colour, help: Of the lines or dots. A theme without colours keeps its own.}
    weight: {label: Line width, help: The width of a line. A dot is four times as wide.}
    margin: {label: Margin, help: The least space between the grid and the paper's edge.}
    orientation: {label: Way of the paper, help: By default the paper's own.}
    scale-check: {label: Scale check, help: "Print the 5 cm bars. They and the sheet's id need 10 to 13 mm of margin."}
rules:
  label: Rules
  help: A game's rules as a picture story that a child can follow. On A3 or larger it is a poster.
  keys:
    game: {label: Game, help: Whose rules to print.}
    mode: {label: Way to win, help: "For grid capture. By default those of the lesson's capture sheets."}
teacher-page:
  label: Teacher's page
  help: "What to prepare, what a game teaches, how long it takes and what to ask."
  keys:
    game: {label: Game, help: Which game the page is about.}
ready:
  rules: {label: Rules of the packing game, help: One page with pictures for each table.}
  capture-sheet: {label: A sheet for grid capture, help: One sheet for a pair to play on.}
  capture-kit:
    label: A lesson of grid capture
    help: "Grids for four games, a score sheet and the rules for each pair, and a page for the teacher."
