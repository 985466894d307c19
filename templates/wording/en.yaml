# English.
# Everything that is printed. A word in {braces} is filled in. A key that ends in -one is used for a count of one.
decimal-mark: "."
times: ×
break-after: ""  # a narrow column may break a colour's name after this
name: Name
names: Names
scale-check: "A yellow rod fits here, along each bar: 5 cm. Print at 100 %."
game: {packing: The packing game, capture: Grid capture}
level: {easy: easy, medium: medium, hard: hard}
layer: {lower: lower layer, upper: upper layer}
color:
  white: white
  pink: pink
  light-blue: light blue
  red: red
  yellow: yellow
  light-green: light green
  purple: purple

board:
  heading: Boards
  title: Board {number}
  named-title: "Board {number}: {title}"
  points: points
  area: area {n}
dice:
  title: Dice
  stickers-title: Dice stickers
  net: Cut along the solid line and fold along the dashes. Glue each tab under the edge that has its number.
  stickers: Cut out the squares. Stick the first opposite the last, and the second opposite the fifth.
rods:
  title: Rods
  lead: Cut out the rods. One set is enough for any throw of one player.
grid:
  title: Grid paper
  cell: Cell {size}.
conversion:
  title: Playing with one die
  lead: Throw an ordinary die once for each colour. Find your throw at the top of the table. The number on the colour's row tells you how many rods to take.
  corner: You throw
  example: "Example: you throw a {throw} for {color}. Take {n} {color} rods."
  example-one: "Example: you throw a {throw} for {color}. Take one {color} rod."

working:
  full: "{base} + area {area} = {points}"
  empty: "{base} − {empty} empty = {points}"
  empty-one: "{base} − {empty} empty = {points}"
  left: "{penalty} × {left} left over = {points}"

rules:
  packing:
    title: How to play the packing game
    intro: For 2–4 players. Each needs a board and a pencil. Share the dice and these rods.
    round: A round
    step:
      start: Throw a die to see who starts. Go clockwise. The next player starts the next round.
      throw: In turn, throw all the coloured dice. Take as many rods of each colour as its die shows.
      pack: Pick a figure that you have not used. Pack your rods on it in one layer or two. No rod may cross its edge.
      ready: You may swap figures until the last player to throw says “Ready!” That player may move no more rods. The others finish the figure they are on. No figure yet? Pick one while that player counts to ten, or they pick for you.
      score: When all are done, write your points in the figure's box. That figure is now used.
    points: Three ways to score
    full: {when: "All in, and full", rule: "{base} points, plus the figure's area"}
    empty: {when: "All in, cells empty", rule: "{base} points, minus the empty cells"}
    left: {when: Rods left over, rule: "Only minus points: {penalty} times their volume"}
    area: Area is the cells in one layer. Volume is the rods' length in all. Points can go below zero.
    remember: Remember
    note:
      holes: Your board has a figure for every round. A hole is not part of its figure.
      flat: Rods lie flat along the grid lines. An upper rod may bridge a gap.
      bridge: One rod on top makes two layers. Then the empty cells of both layers count.
      layers: You may fill one layer only, and take minus points for the rest of the rods.
      hold-back: You may not hold back a rod that fits in the layers you use.
      end: Play {n} rounds. The highest total wins, and a tie is shared.
      end-one: Play one round. The highest score wins, and a tie is shared.
  capture:
    title: How to play grid capture
    intro: For two players, with two dice and pens of two colours. Sit opposite each other. Your own area is the half nearest to you, and its bottom row is your home row.
    turn: Your turn
    step:
      throw: Throw both dice and add them up.
      draw: Colour one block of exactly that many free cells. It may have any shape, but its cells must join edge to edge.
      touch: The block must reach your home row or touch your own cells. A corner is enough.
      touch-edge: The block must reach your home row or share an edge with your own cells.
      pass: You may pass only if the block fits nowhere. A throw of 0 passes the turn.
    picture:
      home: Starts on the home row
      touch: Touches your own cells
      loose: Loose
      pieces: In two pieces
    dots: In the pictures, the new block has dots.
    agree: Before you start, agree how to win
    winning: How to win
    miss: A throw is too big if you have fewer cells free. It strands you if no throws could fill the cells that it would leave. Both are misses, and a miss is not drawn.
    miss-example: "With {free} cells free, a {throw} strands you: no throw gives {rest}."
    territory-end: A game of territory ends when both players in a row find no room. With equal cells, the one who crossed the centre line first wins.

mode:
  exact-skip:
    name: Exact throw
    rule: Fill your own area with an exact throw to win. A throw that is too big, or leaves cells that no throws can fill, loses the turn.
  exact-lose:
    name: One miss loses
    rule: Fill your own area with an exact throw to win. A throw that is too big, or leaves cells that no throws can fill, loses the game.
  exact-stranded:
    name: Don't get stranded
    rule: Fill your own area with an exact throw to win. Too big a throw loses the turn. One that leaves cells that no throws can fill loses the game.
  overshoot:
    name: Over the line
    rule: Fill your own area to win. Your last block may go over the centre line.
  overshoot-if-room:
    name: Over if there is room
    rule: Fill your own area to win. Your last block may go over the centre line if there is room and it stays in one piece. If not, play by rule {exact}.
  territory:
    name: Territory
    rule: Cross the centre line whenever you like. When neither player can go on, the one with more cells wins.
  territory-chain:
    name: Chain
    rule: Cross whenever you like. Each block shares an edge with your own cells, or starts again at your home row. When neither can go on, most cells wins.

capture:
  title: Sheet {number}
  named-title: "Sheet {number}: {title}"
  player-1: Player 1
  player-2: Player 2
  home-row: home row
  tick: Tick how to win
  throw: Throw
  free: Free
  taken: Taken
  own-dice: "The dice: ({first}) and ({second})."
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
check:
  title: Check your neighbour's score
  "yes": "yes"
  "no": "no"
  all-in: Are all the rods in?
  full: Are the layers used full?
  left-rule: "{penalty} × the volume left over"
  empty-rule: "Count the empty cells: {base} − empty"
  full-rule: "{base} + the figure's area"
  costs: Each rod left over costs
  left: Volume left over
  empty: Empty cells
  volume-1: "Full, volume in 1 layer"
  volume-2: "Full, volume in 2 layers"
  points: Points
  capture-title: Check a throw
  exact: Is it exactly the free cells?
  exact-then: You win
  too-big: Is it more than the free cells?
  too-big-then: "1a, 1c: lose the turn. 1b: lose. 2a, 2b with room: win."
  stranding: Does it leave cells that no throws fill?
  stranding-then: "1a: lose the turn. 1b, 1c: lose. 2a, 2b with room: draw it."
  draw: "Draw it: free cells − throw"
  territory: "In 3a and 3b, add up the throws that were drawn: the sum must be the player's cells. More cells wins."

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

task:
  title: Worksheet
  key: Answer key
  key-note: Match each key to its sheet by the id in the sheet's bottom right corner.
  version: Version {n}
  points: "{n} points"
  points-one: 1 point
  left-over: "Left over:"
  scoring: "All in and full: {base} + area. All in, cells empty: {base} − empty cells. Rods left over: {penalty} × their volume."
  area:
    prompt: What is the figure's area? Count its cells.
    caption: Area
    unit: cells
    working: "Row by row: {sum} = {n}"
  perimeter:
    prompt: What is the figure's perimeter? Count the cell sides round it.
    prompt-holes: What is the perimeter? Count the cell sides round the figure and round its holes.
    caption: Perimeter
    unit: sides
  volume:
    prompt: The dice tell how many rods you get. What is their volume in all?
    prompt-rods: What is the volume of these rods in all? The shortest rod is 1.
    caption: Volume
  pack:
    prompt: Fill the figure with these rods. Draw how you did it.
    answer: For example
    answer-one: The only solution
    ways: "There are other solutions: {n} in all."
    ways-one: ""
    many: "There are other solutions: {n} or more in all."
  fits:
    prompt: Do all these rods fit on the figure in one layer?
    "yes": Volume {volume}, area {area}. For example like this.
    wrong-shape: Volume {volume}, area {area}, but the shape takes at most {most}.
    too-much: The volume {volume} is more than the area {area}.
  score:
    prompt: How many points does this packing get? Show your working.
    caption: Points
  choose:
    prompt: On which figure does this roll get the most points? You may use one layer or two.
  blocks:
    prompt: You threw this. Draw {n} blocks of that size, each a different shape.
    answer: Blocks of {n} cells
    working: "{first} + {second} = {n}. Any blocks joined edge to edge will do, such as these."
  legal:
    prompt: You threw this. Your home row is at the bottom. Which dotted block may you draw?
  winning-throws:
    exact: The empty cells are free, and you need an exact throw. Which throws win now?
    overshoot: The empty cells are free, and you may go over the line. Which throws win now?
    sums: Winning sums
    chance: Ways to throw them
    of: out of 36
    working: "{free} free. Winning sums: {sums}. Ways: {ways}."
  tally:
    prompt: Throw both dice 36 times and tally the sums. Then use the addition table to find how often to expect each sum.
    sum: Sum
    marks: Tally
    count: I got
    theory: Expected
    compare: Which sum differs the most, and by how much?
    answer: Expected
    working: The pupil's own counts add up to 36.

solution:
  title: The best packing
  roll: The rods (volume {volume})
  packing: On the figure (area {area})
  not-true-size: The figure is larger than the paper, so this picture is not at true size.
analysis:
  title: The odds
  compared: the boards side by side
  figure: Figure
  area: Area
  perfect-fill: Perfect fill
  all-in: All rods in
  mean-best: Mean best score
  snag-rate: Snag rate
  terms: Over all 7,776 throws. The snag rate is the share of tight throws (0–2 cells to spare) whose rods do not go in.
  expected-total: "Expected total: {total} points in {n} rounds"
  expected-total-one: "Expected total: {total} points in one round"
  all-served: Every volume has a figure that gives it at least {points} points on average.
  poorly-served: "No figure serves these volumes well (under {points} points on average): {volumes}. They are {share} of all throws."
  equal: "The boards are equal: their expected totals are within {spread} points."
  unequal: "The boards are unequal: board {best} is worth {spread} points more than board {worst}."
  meaning: A board's expected total is the mean final score of a player who always picks the best figure and packs it as well as can be.
  volume-chart: How often each volume comes (poorly served volumes are marked)
  points-chart: Mean points for each volume on the best figure
  totals-chart: Each board's expected total
  sums-chart: How often each sum comes
  length-chart: How often a game lasts this many turns
  assumed: The sheet has no mode, so this one is assumed.
  starter: The starter wins {chance} of games.
  ties: "{chance} are ties."
  length: A game takes {mean} turns on average, both players' counted. Nine in ten are over in {most}.
  exact: These figures are exact, for players who keep their free cells in one piece.
  simulated: Simulated from {games} games. The margin of error is ±{margin} percentage points (95 %).
  strategy-advance: "Strategy: both players start and grow each block as near the opponent's home row as they can."
  strategy-row-by-row: "Strategy: both players fill their area row by row, winding from their left corner."
