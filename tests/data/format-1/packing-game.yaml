version: 1
game: packing
figures:
  boat: XXXXXXX/.XXXXX.
boards:
  - [boat, XXX/XXX/XXX, XXXXXX/XXXXXX/XXXXXX/XXXXXX]
players:
  - name: Aino
    board: 1
    rounds:
      - {roll: [2, 2, 2, 0, 0], figure: A, claim: 22}
      - {roll: 1 2 0 0 0, figure: b, layers: 1, claim: 5}
      - {roll: 2 2 1 0 0, figure: boat}
  - name: Eino
    rounds:
      - {roll: 1 0 0 1 0, figure: B}
      - {roll: 0 1 1 0 0, figure: A}
      - {roll: 1 1 0 0 0, figure: C, left: 1}
