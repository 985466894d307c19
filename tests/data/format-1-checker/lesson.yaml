language: en
pupils: [Aino Esimerkki, Eino Esimerkki, Helmi Esimerkki]
materials:
  - {kind: board, set: [animals, letters], per: pupil}
  - {kind: score-sheet, per: group}
  - {kind: capture-sheet, columns: 5, rows: 4}
  - {kind: capture-sheet, columns: 4, rows: 4, mode: 2b, exact-rule: 1b, dice: [0 0 3 3 3 3, 0 0 0 2 2 2]}
  - {kind: score-sheet, game: capture}
