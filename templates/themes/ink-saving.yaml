# Black lines on white, for the photocopier. Rods and dice carry a pattern and their colour's name.
version: 1
colored: false
ink: black
muted: black
accent: black
panel: white
line: black
thin: 0.2mm
outline: 0.8mm
figures: [white]
players: [black, black]
good: black
bad: black
