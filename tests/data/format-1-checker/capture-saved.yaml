version: 1
game: capture
language: en
id: "1ceebgx1sr1thi"
saved: "2026-12-25T07:13:45.646Z"
players: ["Aino", "Eino"]
games:
  - mode: exact-stranded
    columns: 5
    rows: 4
    exact-rule: exact-stranded
    dice: [[1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6]]
    first-throws: "7 8 6 5"
    second-throws: "3 4 2"
  - mode: overshoot-if-room
    columns: 4
    rows: 4
    exact-rule: exact-lose
    dice: [[0, 0, 3, 3, 3, 3], [0, 0, 0, 2, 2, 2]]
    starter: 2
    first-throws: "3 5"
    second-throws: "2 3x 5"
