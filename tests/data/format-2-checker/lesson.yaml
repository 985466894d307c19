language: en
rounds: 2
pupils: [Aino Esimerkki, Onni, {name: Onni, board: 2}]
materials:
  - {kind: board, set: [animals, letters], per: pupil}
  - {kind: score-sheet, per: group}
