call:
  drawn: "{name} draws {throw} and has {cells}"
  filled: "{name} throws {throw} and fills the area"
  zero: "{name} throws 0 and passes"
  too-big: "{name} throws {throw}: too big"
  stranding: "{name} throws {throw}: no throws could fill the rest"
  no-room: "{name} throws {throw}: it fits nowhere"
fault:
  wrong-size: the wrong number of cells
  block-in-pieces: not in one piece
  loose-block: touches neither the home row nor the player's own cells
  cell-taken: covers a cell that is taken
  off-the-sheet: goes off the sheet
  crosses-the-line: may not cross the centre line yet
  miss-drawn: the throw is a miss, so nothing may be drawn
  wrong-pass: the block has room, so the player may not pass
  impossible-roll: the dice cannot give this
  game-over: the game was already over
ending:
  filled: "{name} wins by filling the area"
  too-big: "{name} wins: {other} threw too much"
  stranding: "{name} wins: {other} left cells that no throws can fill"
  most-cells: "{name} wins with {cells} cells to {fewer}"
  crossed-first: "{name} wins by crossing first, with {cells} cells each"
  tie: A tie, with {cells} cells each
  deadlock: "A tie: neither player can ever finish"
  open: "Not over yet: {first} cells to {second}"

score:
  title: Score sheet
  player: Player
  board: Board
  round: Round
  figure: Figure
  area: Area
  layers: Layers
  left: Left over
  claim: My points
  working: Working
  points: Points
  total: Total
  game: Game
  sheet: Sheet
  mode: Way to win
  starter: Who started
  crossed: Crossed first
  won: Who won
  wins: Wins
  throws: Throws
  cells: Cells taken
form:
  title: Score checker
  packing-lead: Type the five dice, the figure's letter and the layers. If rods are left over, type their volume. You may also type your own points.
  capture-lead: Type each player's throws with spaces between them. Put an x after a throw whose block had no room (9x). Players are 1 and 2. In 3a and 3b, type the cells taken when the game is over.
  notice: This viewer does not run the checker. Open the file in Chrome or Firefox.
  verdict: The checker says
  winner: Winner
  notes: Notes
  wins: "The win is shared: {names}"
  wins-one: "The winner is {names}"
  leads: "In the lead: {names}"
verdict:
  summary: "Roll {roll} (volume {volume}) on {figure}:"
  right: Correct!
  best: The best score was {best}
  impossible-roll: The dice cannot give this roll
  does-not-fit: These rods cannot go in two layers with {left} left over
  does-not-fit-one: These rods cannot go in one layer with {left} left over
  figure-reused: Figure {figure} has already been used
  wrong-points: The player's own points, {claim}, are wrong
  withheld: "A rod that fits was held back: the best score is {best}"
  unchecked: Fit is unchecked
  unfinished: "Still to fill in: {fields}"
  not-a-number: "{fields}: type a whole number"
  not-layers: "Layers: type 1 or 2"
  not-an-area: "Area: type a number from 1 to {most}"
  no-such-figure: "Figure: type a letter from A to {last}"
  no-such-board: "Board: type a number from 1 to {most}"
  no-such-sheet: "Sheet: type a number from 1 to {most}"
  no-such-mode: "Way to win: type 1a, 1b, 1c, 2a, 2b, 3a or 3b"
  not-a-player: "{fields}: type 1 or 2"
  not-throws: "Throws: type numbers with spaces between them"
  capture-impossible-roll: "{name}: the dice cannot give {number}"
  capture-game-over: "{name} threw {number} after the game was over"
  capture-wrong-cells: "{name}: the throws add up to {number} cells"
  capture-too-many-cells: The players have {number} cells, but the sheet has only {most}
screen:
  name: Name
  show-best: Show the best packing
  hide-best: Hide the packing
  new-game: New game
  confirm: Clear everything and start a new game?
  not-saved: This browser does not keep the game. Do not reload the page.
  throws-next: "{name} throws"
  no-room: No room
  undo: Undo
  pick: Choose…
table: {file: File, problems: Problems}
