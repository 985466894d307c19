# The class reads these from the back of the room, so they are short.
whiteboard:
  title: At the whiteboard
  open: Whiteboard
  leave: Back
  full-screen: Full screen
  play: Play
  rules: Rules
  previous: Previous
  next: Next
  new-game: New game
  replace: The game is not over yet. Start a new one in its place?
  resume: Back to the game
  start: Start
  who-plays: Who is playing?
  teams: Teams
  team: Team {number}
  computer: Computer
  computer-plays: Against the computer
  roll: Roll
  roll-now: "{name}, roll the dice!"
  real-dice: Real dice
  enter-dice: Tap what each die shows.
  die: Die {number}
  reset: Clear
  hint: Hint
  ready: Ready!
  sheet:
    title: Go through a sheet
    answer: Answer
    task: Task {label}
    go-to: Go to a task
  packing:
    title: The packing game
    board-of: "Board: {name}"
    round: Round
    round-of: Round {round} of {rounds}
    total: Total
    pick: "{name}, pick a figure."
    guess: Which figure would you pick? Then see what the computer does.
    watch: The computer packs its rods.
    used: "used, points: {points}"
    pack: Drag the rods into the figure. Tap a rod there to turn it.
    layer-1: lower layer
    layer-2: upper layer
    lies-across: "{name}, across from row {row}, column {column}, layer {layer}"
    lies-down: "{name}, down from row {row}, column {column}, layer {layer}"
    turn: Turn
    take-out: Take out
    second-layer: Two layers
    swap: Other figure
    will-fit: Will they fit?
    pick-rod: Tap a rod first, and then a square.
    no-room: The rod does not fit there.
    no-turn: There is no room to turn the rod.
    fits-nowhere: There is no room for this rod.
    held-back: More of your rods can go in this figure. You may not hold one back.
    outlook:
      all-in: Every rod is in!
      fits: Yes, the rest can still go in!
      needs-layer: The rest will not fit in this layer, but they will with two.
      blocked: The rest will not fit like this.
      never: The rest will not fit here. Even the best packing leaves some out.
      fullest: The rest will not fit here. No packing of this figure scores more.
    hint-in: Try the marked place.
    hint-out: Take the marked rod out.
    lay-hinted: Lay the rod of the hint
    count: How many points? Work it out together.
    claim: Our answer
    minus: Plus or minus
    rub-out: Rub out
    reveal: Show
    right: Correct!
    wrong: Not {claim}.
    gets: "{name} gets {points} points."
    gets-one: "{name} gets {points} point."
    own: This packing
    best: Best packing
    figure: Figure {letter}
    was-best: No packing of this figure scores more. Here is one that is just as good.
    best-here: This is the best packing of this figure.
    best-on: This is the best packing of figure {letter}.
    better: Figure {letter} would have given {points} points.
    better-one: Figure {letter} would have given {points} point.
    none-better: No other free figure would have given more.
  capture:
    title: Grid capture
    mode: Way to win
    half: Each half
    again: Play again
    home: "Home row: {name}"
    grid: The grid. Arrow keys move, and the space bar colours a square.
    square-free: Row {row}, column {column}, free
    square-taken: Row {row}, column {column}, taken
    square-coloured: Row {row}, column {column}, coloured
    draw: "{name}, colour {n} squares in one piece."
    draw-one: "{name}, colour {n} square."
    can-win: "{name}, your {n} can win! Cover all your free squares."
    free: You have {n} squares free.
    free-one: You have {n} square free.
    turn-passes: "Next: {name}."
    tally: Sums rolled
    times: "{n} times"
    times-one: "{n} time"
    expected: what chance gives on average
    fault:
      wrong-size: You rolled {sum}, but you have coloured {count}.
      block-in-pieces: The block is in pieces. Join its squares side to side.
      loose-block: The block is loose. Start on your home row, or touch your own squares.
      loose-link: The block is loose. Start on your home row, or share a side with your own squares.
      cell-taken: That square is taken.
      crosses-the-line: You may not cross the centre line yet. Stay on your own half.
      leaves-own-free: You may cross the line only if you cover all your own free squares.
print:
  slides: Slides
  slides-help: "For the projector: each task, and then its answer."
