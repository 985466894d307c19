pupils: [Onni, Eino, Onni, Helmi]
materials:
  - kind: board
    pick: 5
    per: pupil
    figures: [fish, dog, cat, turtle, whale, rocket, heart, {shape: XXXX/XXXX/XXX., by: Helmi}]
    kept:
      - 5U3-RCS 3 5 6 7 8
      - QP4-KUN 2 3 5 7 8
      - C4X-8P6 4 1 2 3 5
      - Z82-KA4 8 3 4 5 7
