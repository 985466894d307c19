version: 1
based-on: color
colored: true
ink: "#202020"
muted: grey
accent: purple
panel: "#f4eef8"
line: "#bbbbbb"
thin: 0.25mm
outline: 1mm
figures: [orange, teal]
players: [blue, red]
good: green
bad: red
