board:
  heading: Boards
  title: Board {number}
  named-title: "Board {number}: {title}"
  own-title: My board
  points: Write your points in the figure’s box.
  points-inside: Write your points inside the figure.
  # Generated boards with show-area are dealt by the width of this phrase: changing it changes them.
  area: area {n}
working:
  beginner: "{sum} = {points}"
  beginner-none: "{sum} > {base}, so 0 points"
  beginner-in-brief: "All in and full: {base} points plus the area. Otherwise start from {base}, and take away the empty squares and the length of the rods left over. You never get less than 0."
  full: "{base} + {area} = {points}"
  empty: "{base} − {empty} = {points}"
  empty-one: "{base} − {empty} = {points}"
  left: "{penalty} × {left} = {points}"

solution:
  title: The best packing
  roll: The rods (volume {volume})
  packing: On the figure (area {area})
  left-over: Left over
  full: Every rod is in, and no square is empty.
  all-in: Every rod is in.
  empty: "{n} squares are empty."
  empty-one: "{n} square is empty."
  left: The rods left over are {n} squares long in all.
  left-one: The rod left over is {n} square long.
  points: "{n} points"
  points-one: "{n} point"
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
  terms: Over all 7,776 rolls. The snag rate is the share of tight rolls (0–2 squares to spare) whose rods do not go in.
  expected-total: "Expected total: {total} points in {n} rounds"
  expected-total-one: "Expected total: {total} points in one round"
  all-served: Every volume has a figure that gives it at least {points} points on average.
  poorly-served: "No figure serves these volumes well (under {points} points on average): {volumes}. They are {share} of all rolls."
  equal: "The boards are equal: their expected totals are within {spread} points."
  unequal: "The boards are unequal: board {best} is worth {spread} points more than board {worst}."
  remedy: "“balance: true” adds figures to a weaker board until it is fair. In the studio, choose “Make it fair”."
  weakest: "Figure {letter} helps least: it adds {points} points to the total."
  weakest-needed: Figure {letter} helps least, but every figure is needed for the rounds.
  helpful: "A new figure of {n} squares would help most: it would add {points} points."
  sheet: "{title}: {columns} × {rows}, {mode}"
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
  exact: These figures are exact, for players who keep their free squares in one piece.
  simulated: Simulated from {games} games. The margin of error is ±{margin} percentage points (95 %).
  strategy-advance: "Strategy: both players start and grow each block as near the opponent's home row as they can."
  strategy-row-by-row: "Strategy: both players fill their half row by row, winding from their left corner."

design:
  heading: Design sheets
  title: Design a figure
  draw: Colour whole squares to make a figure. Keep it inside the frame.
  size: Use {least}–{most} squares.
  size-exact: Use {n} squares.
  size-exact-one: Use {n} square.
  join: Squares must meet side to side.
  try: Try filling it with rods.
  right: Like this
  wrong: Not like this
  sketch: Try your ideas here
  final: My figure
  figure-name: My figure is called
  area: Number of squares
