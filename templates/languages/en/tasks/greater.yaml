name: [Which row is longer]
wording:
  prompt: Which row is longer? Write <, = or >.
  drill: Compare. Write <, = or >.
keys:
  left:
    label: Left side
    help: "Its lengths. One that is over 10 is drawn as tens and ones."
  right:
    label: Right side
    help: "Its lengths."
  aligned:
    label: Rows start together
    help: "Then the picture shows the answer. By default only at the easy level."
problems:
  too-long: "This side is {sum} long, and the longest that can be drawn is {longest}.\nGive shorter lengths."
