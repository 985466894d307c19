# The studio's engine, and its editors of figures, dice and results.
engine:
  too-large: These files are too large to use together. Leave some out, or make the pictures smaller.
  no-server: The studio has been closed on this computer. Start “rodprint studio” again, and then try once more.
  no-engine: This browser could not start the studio. Update the browser, or get the file again, in case it is incomplete.
  failure: Something went wrong in rodprint itself. Your lesson is as it was.
  licences: Licences
  made-with: rodprint {version} is made with these fonts and libraries.
editor:
  color: Colour
  usual-color: The usual colour
  undo: Undo
  redo: Redo
figure-editor:
  draw: Draw your own…
  edit: Change the figures…
  count: "{n} figures"
  count-one: 1 figure
  title-bar: Draw figures
  figures: Figures
  figure: Figure {letter}
  new: New figure
  shipped-button: Ready figure
  shipped-title: Start from a ready figure
  add-all: Add all {n}
  full: There is room for {n} figures. Remove some first.
  turn: Turn
  mirror: Mirror
  copy: Make a copy
  remove: Remove this figure
  title: Title
  name: Name to use in the lesson
  tools: Tools
  details: Details
  tool: {squares: Squares, line: Draw a line, wipe: Rub out details}
  grid: Drawing grid
  how: Drag to fill squares. Start on a filled square to rub squares out.
  how-details: Tap or draw on the figure. Details are printed lightly, so that the squares can still be counted.
  keys: Arrow keys move. Space fills or empties a square, or adds the detail. Shift and an arrow key draw.
  at-filled: Row {row}, column {column}, filled
  at-empty: Row {row}, column {column}, empty
  squares: "{n} squares"
  squares-one: 1 square
  fact:
    area: Area
    size: Width × height
    perfect: A roll fills it exactly
    all-in: All of a roll’s rods go in
    mean: Average if used for every roll
  fault:
    pieces: The figure is in {n} pieces. Join them side to side, or rub out the red squares.
    too-many-squares: A figure can have {most} squares at most. Rub some out.
    too-large: Too large for the paper, which takes {columns} squares across and {rows} down. Make it smaller, or turn it.
  strays: "{n} details are off the figure, and will be left out."
  strays-one: One detail is off the figure, and will be left out.
  mend-first: Mend or remove this figure first.
  board: Points to expect in {n} rounds
  board-one: Points to expect in one round
  own: This board
  shipped: Ready sets
  verdict:
    fair: Fair. This board is as good as the ready sets.
    weaker: This board gives fewer points than the ready sets.
    stronger: This board gives more points than the ready sets.
    too-few-figures: A game needs at least {n} figures, one for each round.
    too-few-figures-one: A game needs at least one figure.
    unknown: No ready set has enough figures for so many rounds.
  make-fair: Make it fair
  added: Added {n} figures. Yours are as you drew them.
  added-one: Added one figure. Yours are as you drew them.
  suggest: Suggest a square
  hint-add: Add the yellow square, and the board gains about {points} points.
  hint-remove: Remove the yellow square, and the board gains about {points} points.
  no-hint: No single square would make this figure better.
  take-hint: Do that
  open: Open a set
  save: Save as a set
  file-name: my-figures
dice-editor:
  ordinary-pair: Two ordinary dice
  own: Your own dice
  make: Make your own…
  edit: Change the faces…
  how: Type a number, a word or an emoji on each face, or give it a picture. Several pictures go on the faces in turn.
  how-pair: Grid capture takes two dice with a number on each face.
  die: Die {number}
  count: Faces
  name: Name
  face: Face {number}
  picture-for: Choose a picture for face {number}
  no-picture: Take the picture off face {number}
  pictures-over: Only the first {n} pictures had a face to go on.
  pictures-over-one: Only the first picture had a face to go on.
  blank: A face is empty. Type something on it, or choose fewer faces.
  add: Add a die
  remove: Remove die {number}
results:
  drop: Drop the pupils’ games here
  how: Checker PDFs that have been filled in and saved, results saved from the tablet checker, or game records. They stay on this computer.
  choose: Choose files
  files: Files
  leave-out: Leave out {file}
  reading: Reading the games
  games: "{n} games counted."
  games-one: 1 game counted.
  none: There is no game in these files.
  by-pupil: The class
  by-game: Game by game
  save: Save the table (CSV)
  file-name: results
