# A whole lesson of grid capture: a sheet, two dice, a score sheet and the rules for each pair, and a page for you.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
pupils: 24              # or names, as in [Aino, Eino], or a class list, as in class.xlsx

materials:
  - kind: capture-sheet
    columns: 10
    rows: 10
    # mode: exact-stranded    # with no mode, the players tick one
    # dice:                   # your own dice: the nets, rules and checker follow
    #   - faces: [1, 1, 2, 2, 3, 3]
    #   - faces: [0, 1, 2, 3, 4, 5]
    per: pair
  - kind: dice
    dice: capture
    per: pair
  - kind: score-sheet
    game: capture
    per: pair
  - kind: rules
    game: capture
    per: pair
  - kind: teacher-page
    game: capture
