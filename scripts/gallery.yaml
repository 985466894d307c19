# The pages of docs/gallery.md, in the order of GALLERY in refresh.py.
pupils: [Aino Esimerkki]
materials:
  - {kind: board, set: [animals, buildings, letters, shapes], copies: 4}
  - {kind: board, generate: 8, per: pupil}
  - dice
  - {kind: dice, style: stickers}
  - {kind: rods, sets: 3}
  - conversion-table
  - rules
  - score-sheet
  - {kind: worksheet, per: pupil}
  - {kind: capture-sheet}
  - {kind: rules, game: capture}
  - {kind: score-sheet, game: capture}
  - {kind: worksheet, tasks: [blocks, legal, winning-throws, tally]}
  - {kind: grid, title: "5 mm", cell: 5mm, bold-every: 2}
