scale-check: "A yellow rod fits each bar: 5 cm. Print at 100 %."
scale-check-plain: "Each bar is 5 cm. Print at 100 %."
units: mm cm dm m km  # these stay in small letters on a page in capitals
grid:
  title: Grid paper
  cell: Cell {size}.
conversion:
  title: Playing with one die
  lead: Throw an ordinary die once for each colour. Find your throw at the top of the table. The number on the colour's row tells you how many rods to take.
  corner: You throw
  example: "Example: you throw a {throw} for {color}. Take {n} {color} rods."
  example-one: "Example: you throw a {throw} for {color}. Take one {color} rod."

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
