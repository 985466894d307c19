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
