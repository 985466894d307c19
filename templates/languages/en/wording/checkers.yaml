# A PDF form's fields show `call`, `ending`, `verdict` and `board-taken`. They have room for about 100 letters.
call:
  drawn: "{name} draws {throw} and has {cells}"
  filled: "{name} rolls {throw} and fills their half"
  zero: "{name} rolls 0 and passes"
  too-big: "{name} rolls {throw}: too big, with only {n} squares free"
  too-big-one: "{name} rolls {throw}: too big, with only {n} square free"
  stranding: "{name} rolls {throw}: a dead end, as no rolls could fill the last {n} squares"
  stranding-one: "{name} rolls {throw}: a dead end, as no roll could fill the last square"
  no-room: "{name} rolls {throw}: the block has no room"
fault:
  wrong-size: the wrong number of squares
  block-in-pieces: not in one piece
  loose-block: touches neither the home row nor the player's own squares
  cell-taken: covers a square that is taken
  off-the-sheet: goes off the sheet
  crosses-the-line: may not cross the centre line yet
  miss-drawn: the roll is a miss, so nothing may be drawn
  wrong-pass: the block has room, so the player may not pass
  impossible-roll: the dice cannot give this
  game-over: the game was already over
ending:
  filled: "{name} wins by filling their half"
  too-big: "{name} wins: {other} rolled too much"
  stranding: "{name} wins: {other} rolled into a dead end"
  most-cells: "{name} wins with {cells} squares to {fewer}"
  most-cells-one: "{name} wins with {cells} square to {fewer}"
  crossed-first: "{name} wins by crossing first, with {cells} squares each"
  tie: A tie, with {cells} squares each
  deadlock: "A tie: neither player can ever finish"
  open: "Not over yet: {first} squares to {second}"

score:
  title: Score sheet
  player: Player
  board: Board
  round: Round
  figure: Figure
  area: Area
  layers: Layers
  left: Length left over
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
  throws: Rolls
  cells: Squares taken
form:
  title: Score checker
  packing-lead: Type your dice, your figure's letter and the layers. If rods are left over, add up their lengths and type that. Then type your own points.
  one-layer-lead: Type your dice and your figure's letter. If rods are left over, add up their lengths and type that. Then type your own points.
  capture-lead: Type each player's rolls with spaces between them. Put an x after a roll whose block had no room (9x). The players are 1 and 2. 3a and 3b end when both have had no room in a row, or when you type the squares taken.
  board-hint: the board's number or id, or its owner's name
  notice: This viewer does not run the checker. Open the file in Chrome or Firefox.
  verdict: The checker says
  winner: Winner
  notes: Notes
  wins: "The win is shared: {names}"
  wins-one: "The winner is {names}"
  leads: "In the lead: {names}"
verdict:
  summary: "Roll {roll} on {figure}:"
  right: Correct!
  best: The best score on this figure was {best}
  impossible-roll: The {die} die has no {count}
  does-not-fit: These rods cannot go in two layers with {left} left over
  does-not-fit-one: These rods cannot go in one layer with {left} left over
  too-much: Your rods need {placed} squares, but there is room for {room}. See what is left over
  cannot-leave: None of your rods add up to {left}. See what is left over
  too-many-layers: This game has only one layer
  figure-reused: You have already used figure {figure}
  wrong-points: Your own points, {claim}, are wrong
  withheld: "You held back a rod that fits: with it you get {best}"
  unchecked: Fit is unchecked
  not-checked: "This round has not been checked on the tablet, so it does not count yet"
  unfinished: "Still to fill in: {fields}"
  not-a-number: "{fields}: type a whole number"
  not-layers: "Layers: type 1 or 2"
  not-an-area: "Area: type a number from 1 to {most}"
  no-such-figure: "Figure: type a letter from A to {last}"
  no-such-board: "Board: type a number from 1 to {most}, or the name or id on your board"
  no-such-sheet: "Sheet: type a number from 1 to {most}"
  no-such-mode: "Way to win: type 1a, 1b, 1c, 2a, 2b, 3a or 3b"
  not-a-player: "{fields}: type 1 or 2"
  not-throws: "Rolls: type numbers with spaces between them"
  capture-impossible-roll: "{name}: the dice cannot give {number}"
  capture-game-over: "{name} rolled {number} after the game was over"
  capture-wrong-cells: "{name}: your rolls add up to {number} squares"
  capture-wrong-cells-one: "{name}: your rolls add up to {number} square"
  capture-too-many-cells: You have {number} squares together, but the sheet has only {most}
board-taken:
  number: Board {number}
  own: Board {id} ({name})
  id: Board {id}
  differs: "{board} is used, but {name} was given {own}"
  not-theirs: "{board} is used, but the player is {name}"
  namesakes: "{board} is a guess: the name has several. Type your board's id"
  guessed: "{board} is a guess. Type the name or id on your board"

# Only the HTML checker shows these.
screen:
  who-plays: Who is playing?
  change-players: Change the players
  tap-name: Tap your name, in the order that you sit.
  type-name: Type your name, in the order that you sit.
  same-players: The same players again
  who-starts: Who starts?
  start: Start
  standings: The players and their scores
  turn: Your turn, {name}
  round-of: Round {round} of {rounds}
  round-of-player: "{name}, round {round}"
  still-open: "Still to finish:"
  ask-roll: What did you roll?
  ask-figure: Which figure did you use?
  ask-area: How many squares does your figure have?
  ask-layers: How many layers?
  ask-left: Are any rods left over? Tap them.
  ask-points: How many points do you get?
  used: used
  layers: "{n} layers"
  layers-one: "{n} layer"
  in-figure: On the figure
  left-over: Left over
  none-left: No rods are left over
  minus: Plus or minus
  how-to-count: How do I count the points?
  check: Check
  roll-first: First say what you rolled.
  claim-first: Count your points and type them first.
  points: You get {n} points
  points-one: You get {n} point
  left-length: The rods left over add up to {n}.
  empty-squares: "{n} squares are empty."
  empty-squares-one: "{n} square is empty."
  perfect: Every rod is in, and the figure is full. Its area is {n}.
  better-figure: Figure {figure} was still free, and would have given {n} points.
  better-figure-one: Figure {figure} was still free, and would have given {n} point.
  show-best: Show the best packing
  hide-best: Hide the packing
  best-here: "The best on figure {figure}: {working}"
  next: "Next: {name}"
  roll: Roll
  pick: Choose…
  pick-mode: First choose the way to win.
  nobody: Nobody
  throws-next: "{name}, roll the dice and tap the sum."
  ask-no-room: "{name}, which sum has no room?"
  ask-crossing: "{name}, to use your {n} you must go over the centre line. Is there room there?"
  no-room: No room
  no-room-hint: If your block fits nowhere, tap “No room” first, and then your sum.
  it-fits: There is room
  deadlock: Neither of us can finish
  undo: Undo
  miss-zero: "{name}, you rolled 0."
  miss-too-big: "{name}, your {throw} is too big: you have only {n} squares free."
  miss-too-big-one: "{name}, your {throw} is too big: you have only {n} square free."
  miss-stranding: "{name}, your {throw} is a dead end: it would leave {n} squares, and no rolls can fill them."
  miss-stranding-one: "{name}, your {throw} is a dead end: it would leave {n} square, and no roll can fill it."
  miss-no-room: "{name}, your {throw} has no room."
  turn-lost: You draw nothing this time.
  squares: "{n} squares"
  squares-one: "{n} square"
  counted: At the end I counted
  ask-crossed: You have the same number of squares. If one of you crossed the centre line first, choose who below.
  next-game: Play another game
  end-match: End the match
  results: Results
  back-to-game: Back to the game
  save: Save results
  saved: Saved as {file}. Give the file to your teacher.
  nothing-to-save: There are no results to save yet.
  print: Print
  new-game: New game
  bring-back: Bring back the last game
  ask-board: "Is this your board? Compare it with your paper."
  my-board: "Yes, it is mine"
  other-board: "I have another board"
  pick-board: "Tap the board that is on your paper."
  type-board: "Type the id from the corner of your paper in the box “Board”."
  new-players: "New players start a new game. The last one has been put away."
  keep-scores: "We only corrected a name: keep our scores"
  kept-games: "Earlier games"
  moves: "{n} turns"
  moves-one: "{n} turn"
  kept-here: "This browser keeps the players' names and their games, so that they can be brought back."
  kept-from-file: "Other files that are opened in this browser may be able to read them."
  remove-all: "Remove all games and names"
  ask-remove-all: "Remove every game and name that the score checkers keep in this browser? They cannot be brought back."
  not-saved: This browser does not keep the game. Do not reload the page.
table: {file: File, problems: Problems, games: Games, grand-total: Total of all games, place: Place, turn: Turn, not-over: The game is not over}
