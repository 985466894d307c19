check:
  title: Check your neighbour's score
  "yes": "yes"
  "no": "no"
  all-in: Are all the rods in?
  full: Is every layer you used full?
  perfect: Are all the rods in, with no square empty?
  left-rule: "Rods left over: {penalty} for each square."
  empty-rule: "Take the empty squares from {base}."
  full-rule: "Add the figure's area to {base}."
  beginner-rule: "Start from {base}. Take away the empty squares and the length left over. Stop at 0."
  how-many: How many squares?
  empty: Points for empty squares
  left: Points for rods left over
  missed: Empty and left over
  volume-1: Squares in 1 full layer
  volume-2: Squares in 2 full layers
  points: Points
  capture-title: Check a roll
  exact: Does it fill your half exactly?
  exact-then: You win!
  too-big: Is it more than your free squares?
  too-big-then: "1a, 1c: lose a turn. 1b: you lose. 2a: you win. 2b: you win if it fits."
  stranding: Does it lead to a dead end?
  stranding-then: "1a: lose a turn. 1b, 1c: you lose. 2a: draw it. 2b: draw it if you can cross."
  then:
    win: You win!
    lose: You lose.
    pass: Lose a turn.
    too-big-or-pass: If there is room over the line, you win. If not, lose a turn.
    too-big-or-lose: If there is room over the line, you win. If not, you lose.
    stranding-or-pass: If there is room over the line, draw it. If not, lose a turn.
    stranding-or-lose: If there is room over the line, draw it. If not, you lose.
  draw: Draw your block.
  territory: "In Territory, add up the rolls that you drew. The sum must match your squares. Whoever has more squares wins."
