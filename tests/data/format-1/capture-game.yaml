version: 1
game: capture
columns: 4
rows: 2
mode: territory
players: [Aino, Eino]
starter: 1
turns:
  - {throw: 5, block: A1-D1 A2}
  - {throw: 5, block: "A4-D4, D3"}
  - {throw: 4, block: B2-C3}
  - {throw: 2}
  - {throw: 6}
