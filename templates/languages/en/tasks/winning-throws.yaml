name: [Winning rolls, winning-rolls]
wording:
  exact: You are playing grid capture. To win, you must fill the last empty squares of your half exactly. Which sums win on this turn?
  overshoot: You are playing grid capture. To win, you must fill the last empty squares of your half. You may go over the centre line. Which sums win on this turn?
  line: centre line
  order: You roll two dice with these faces, and add. {first} + {second} and {second} + {first} are two different ways.
  every-pair: You roll two dice with these faces, and add. Each pair of faces is one way.
  sums: Winning sums
  chance: Ways to win
  of: out of {n}
  working: "Empty squares in your half: {free}. Ways, sum by sum: {ways}."
  die: "Die {number}:"
  overshoot-if-room: You are playing grid capture. To win, you must fill the last empty squares of your half. You may go over the centre line, but only onto the empty squares there. Which sums win on this turn?
  yours: your half
  none: none
  answer: "Sums: {sums}. Ways: {ways} out of {n}."
keys:
  free:
    label: Empty squares
    help: "In the player’s own half."
  mode:
    label: Rule
    help: "Whether the last block may go over the centre line."
  room:
    label: Room over the line
    help: "The empty squares there, if the rule asks for room."
problems:
  room-unused: "Under this rule, the room over the centre line makes no difference.\nLeave the room empty, or choose the rule that asks for room."
