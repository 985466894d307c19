# The page frame, grid paper, the conversion table, the rules, the capture sheet and the teacher's page.
scale-check: "A yellow rod fits each bar: 5 cm. Print at 100 %."
scale-check-plain: "Each bar is 5 cm. Print at 100 %."
units: mm cm dm m km  # these stay in small letters on a page in capitals
grid:
  title: Grid paper
  cell: Squares of {size}.
  triangle: Triangles of {size}.
conversion:
  title: Playing with one die
  lead: Roll an ordinary die once for each colour. Find your roll at the top. The colour's row tells you how many rods to take.
  corner: You roll
  example: "Example: you roll {throw} for {color}. Take {n} rods."
  example-one: "Example: you roll {throw} for {color}. Take {n} rod."

rules:
  goal: Goal
  packing:
    title: How to play the packing game
    goal: Fill a figure with your rods as exactly as you can.
    intro: For {players}. Each needs a board and a pencil.
    players: "{n} players"
    players-one: "{n} player"
    players-up-to: 2–{n} players
    round: A round
    step-title: {throw: Roll, take: Take your rods, pack: Pack, ready: Finish, score: Write your points}
    step:
      start: Roll to see who starts. Go clockwise, with a new starter each round.
      throw: On your turn, roll all the dice.
      take: Each die shows how many of its colour.
      pack: Pick an unused figure. Stay inside its edge.
      ready: You may swap figures until the last to roll says “Ready!” and stops. The others finish their figure. No figure yet? That player counts to ten, then picks for you.
      score: Write them in the box. That figure is now used.
    ready: Ready!
    points: Points
    area: The area is the number of squares in the figure.
    full: {when: "All in, and full", rule: "{base} plus the area"}
    empty: {when: "All in, squares empty", rule: "{base} minus the empty squares"}
    left: {when: Rods left over, rule: "Only minus points: {penalty} times their length"}
    layers:
      heading: "One layer or two: you choose"
      single: {when: One layer, rule: Rods that do not fit are left over.}
      double: {when: Two layers, rule: Empty squares count in both.}
    # In place of the phrases above, with that way of scoring.
    beginner:
      step: {pack: Stay inside a figure. Do not stack.}
      area: "Start from {base}. You never get less than 0."
      result: "{n} points"
      result-one: "{n} point"
      full: {rule: Each square gives one more point.}
      empty: {rule: Each empty square costs a point.}
      left: {rule: So does each square left over.}
    # In place of the phrases above, in grades 1–2 and with beginner scoring.
    short:
      goal: Fill a figure with your rods.
      intro: For {players}.
      step:
        start: Take turns.
        throw: Roll all the dice.
        take: The dice tell how many.
        pack: Stay inside one figure.
        ready: The last to roll calls this once their rods are packed. The others finish their figure.
        score: That figure is now used.
      area: ""
      full: {when: Exactly full, rule: "{base} and the figure's squares"}
      empty: {when: Squares empty, rule: "Take them from {base}."}
      left: {when: Rods left over, rule: "Minus {penalty} a square"}
      layers:
        single: {rule: ""}
        double: {rule: Count empty squares in both.}
    remember: Where the rules are silent  # the heading of the readings on the teacher's page
    note:
      end: Play {n} rounds. Whoever has the most points wins.
      end-one: Play {n} round. Whoever has the most points wins.
      # These are on the teacher's page.
      flat: Rods lie flat along the grid lines. An upper rod may bridge a gap.
      bridge: One rod on top makes two layers, and the empty squares of both then count.
      layers: A player may choose to use just one layer, and take minus points for the other rods.
      hold-back: A rod that fits in the layers used may not be held back.
      holes: A hole is not part of its figure. A board has a figure for every round.
      tie: A tie is shared.
  capture:
    title: How to play grid capture
    goal:
      exact: Be the first to fill your own half exactly.
      overshoot: Be the first to fill your own half.
      territory: Cross the centre line first, and end with the most squares.
      any: Fill your own half first or, in Territory, end with the most squares.
    intro: 2 players, two dice and pens of two colours.
    setting: Before you start
    halves: Sit opposite each other. The nearer half is yours.
    turn: Your turn
    dots: In the pictures, the new block has dots.
    step-title: {throw: Roll, draw: Draw a block}
    step:
      throw: Add up both dice.
      draw: Colour or outline that many squares.
      touch: Touch your own squares or use the home row. A corner is enough.
      touch-edge: Share a side with your own squares, or start again on the home row.
      pass: A block may have any shape, with its squares joined side to side. You may pass only if it fits nowhere.
      zero: A roll of 0 passes the turn.
    not-allowed: Not like this
    picture:
      home: Start on the home row, nearest you.
      touch: Build on
      loose: No loose blocks.
      pieces: No blocks in pieces.
      own-half: your half
      other-half: other half
    agree: Agree on one way to win
    no-room: No room
    winning: How to win
    aim:
      exact: Fill your own half exactly. Stay on your own half. If your roll is a miss, draw nothing.
      fallback: When there is no room to cross, you need an exact roll. If it is a miss, draw nothing.
      overshoot: Fill your own half. Only the last block may go over the centre line.
      territory: Cross the line first, and end with the most squares.
    territory-end: Play until neither finds room.
    last-roll:
      filled: Exact
      too-big: "Miss: too big"
      stranding: "Miss: dead end"
      example: "{n} free, you roll {roll}."
    miss-example: "{free} free, you roll {throw}. No rolls make {rest}."
    miss: A roll is too big if fewer squares are free. It is a dead end if no rolls could fill the squares that it would leave. Both are misses, and a miss is not drawn.
    fate: {win: You win, skip: Lose a turn, lose: You lose}
    variant:
      overshoot: "{n} free, you roll {roll}: you win."
      overshoot-if-room: The block must fit, in one piece. If it does not, rule {exact} holds.
      territory: Cross whenever you like. You need not fill your half first.
      territory-chain: Share a side with your chain. If it is blocked, branch off or start again at home.
    short:
      intro: For 2 players.
      halves: Sit opposite each other.
      dots: ""
      step:
        throw: Add up the dice.
        draw: Colour or outline that many.
        touch: Touch your own squares.
        touch-edge: Share a side with your own squares.
        pass: Pass only if there is no room.
      miss-example: "{free} free, you roll {throw}."
      picture:
        home: Start on the home row.
        loose: Not loose.
        pieces: Not in pieces.
      aim:
        exact: Fill your half. Do not cross the line.
        overshoot: The last block may cross the line.
        territory: Cross first, and take the most squares.
      territory-end: Play until there is no room.
      last-roll: {too-big: Too big, stranding: Dead end}
      variant:
        territory: Cross whenever you like.
        territory-chain: Share a side with your chain.

# A mode's `name` stands alone, and its `variant`, if it has one, under the name of its family.
mode:
  family:
    exact: {name: Exact hit}
    overshoot: {name: Over the line}
    territory: {name: Territory}
  exact-skip:
    name: Exact hit
    variant: Miss and wait
    rule: Fill your own half exactly to win. Stay on your half. Too big a roll, or a dead end, loses the turn.
  exact-lose:
    name: Miss and you lose
    rule: Fill your own half exactly to win. Stay on your half. Too big a roll, or a dead end, loses the game.
  exact-stranded:
    name: Mind the dead end
    rule: Fill your own half exactly to win. Stay on your half. Too big a roll loses the turn, and a dead end loses the game.
  overshoot:
    name: Over the line
    variant: Always
    rule: Fill your own half to win. Your last block may go over the centre line.
  overshoot-if-room:
    name: Over if there is room
    variant: If there is room
    rule: Fill your own half to win. Your last block may go over the centre line if it fits in one piece. If not, rule {exact} holds.
  territory:
    name: Territory
    variant: Basic game
    rule: Cross the centre line first, and end with the most squares. Play until neither of you finds room.
  territory-chain:
    name: Territory with a chain
    variant: With a chain
    rule: Cross the centre line first, and end with the most squares. Share a side with your chain, or start again on the home row.

capture:
  title: Sheet {number}
  named-title: "Sheet {number}: {title}"
  player-1: Player 1
  player-2: Player 2
  home-row: home row
  tick: Tick how to win
  throw: Roll
  free: Free
  taken: Taken
  log:
    rolls: Write each roll in your table.
    free: Write each roll, and how many squares are still free.
    taken: Write each roll, and how many squares you have in all.
  own-dice: "The dice: ({first}) and ({second})."

teacher:
  title: For the teacher
  facts:
    players: Players
    time: A game takes
    lesson: Explaining and tidying
    minutes: about {n} minutes
    minutes-one: about {n} minute
  prepare: What to prepare
  teaches: What it teaches
  course: How the lesson goes
  ask: What to ask
  other-modes: Other ways to win, for later lessons
  readings-lead: The traditional rules leave these open. The answer keys and the checkers read them so.
  scale: Print at 100 %, not “fit to page”, and measure a 5 cm bar in a sheet's corner.
  packing:
    prepare:
      boards: A board and a pencil for each pupil.
      dice: A set of the coloured dice for each table. Fold and glue them beforehand.
      one-die: "If there is no time, use one ordinary die and the page “{page}”."
      rods: "Rods. One player can need at most: {rods}."
    rod-count: "{color}\u00a0{n}"
    teaches:
      area: "Area and volume: the same squares can lie in many shapes."
      sums: Adding the rods' lengths, and estimating before trying.
      space: Turning and fitting pieces in the mind, and planning ahead.
      negative: Negative numbers, when rods are left over.
    course:
      show: Play one round together, with the rule sheet in view.
      play: Each table plays {n} rounds. The time above allows {minutes} minutes a round, and is an estimate.
      play-one: Each table plays {n} round. The time above allows {minutes} minutes a round, and is an estimate.
      check: Neighbours check each other's points. End with one or two questions.
    ask:
      before: "Before packing: how long are your rods in all? Which figure has about that many squares?"
      range: What is the least and the most that the dice can give? ({least} and {most} squares. About half of all rolls are within {low}–{high}.)
      shape: The rods and the figure have the same number of squares. Must the rods fit? (Not always. A long rod needs a long enough row.)
      layers: When is it better to use two layers? (Often when the rods are nearly twice the area.)
      save: Which figure would you save for the last round? Why?
    beginner: "Beginner scoring is our own variant: one layer only, and never less than 0 points."
  capture:
    prepare:
      sheets: A sheet, two dice and two pens of different colours for each pair.
      mode: Choose the way to win beforehand, or let each pair tick one. {easiest} is the easiest to begin with.
      one-mode: "The class plays {mode}. {rule}"
    teaches:
      sums: Adding two dice, and keeping count of the squares in a running sum or difference.
      area: "Area: the same number of squares makes many shapes."
      chance: "Chance: which sums come often, and which seldom."
      plan: Planning ahead, so as not to leave a gap that nothing fits.
    course:
      show: Play a few turns against the class, with the rule sheet in view.
      play: Each player has about {n} turns. The time above allows {seconds} seconds a turn, and is an estimate.
      check: Swap who starts, and play again. End with one or two questions.
    ask:
      shapes: How many different blocks can you make of 4 squares? (5, if turned and mirrored ones count as the same.)
      likely: Which sum comes most often? ({sums}, in {ways} of {all} rolls.)
      likely-several: Which sums come most often? ({sums}, each in {ways} of {all} rolls.)
      exact: How many free squares would you like to have left at the end? Why?
      territory: Is it better to build a wide wall or a narrow path? Why?
      fair: Does it help to start? How could we find out?
    reading:
      joined: A block is joined side to side. It has a square in the home row or touches the player's own squares.
      corner: A corner is enough.
      edge: In 3b it must share a side with them.
      pass: A player passes only if the block fits nowhere.
      cross: In 2a and 2b only the winning block crosses the line, and it covers all of the player's free squares.
      stuck: A race that neither player can ever finish is a tie.
      territory: Territory ends when both players in a row find no room. The squares decide. If they are equal, whoever crossed the centre line first wins.
