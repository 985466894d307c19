# Calm colours, with the rods in their own.
version: 1
colored: true
ink: "#1f2d3a"
muted: "#566573"
accent: "#16697a"
panel: "#edf5f6"
line: "#a3b4bf"
thin: 0.2mm
outline: 0.7mm
figures: ["#f2a541", "#4fb0c6", "#7dbb5a", "#e8798f", "#9a86d1", "#e9c832", "#46b59a", "#ee8760"]
players: ["#2f7fc4", "#e8822e"]
good: "#1d7336"
bad: "#c62f2a"
