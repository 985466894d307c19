# A whole lesson of grid capture: grids for four games, a score sheet and the rules for each pair, and a page for you.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
pupils: 24              # or names, as in [Aino, Eino], or a class list, as in class.xlsx

materials:
  - kind: capture-sheet
    # The easiest way to win. The others are 1a, 1b, 1c, 2b, 3a and 3b, which your page explains.
    # With no mode, each pair ticks one.
    mode: overshoot
    columns: 10
    rows: 10
    games: 4
    per-page: 2
    # dice:                   # your own dice: the nets, rules and checker follow
    #   - faces: [1, 1, 2, 2, 3, 3]
    #   - faces: [0, 1, 2, 3, 4, 5]
    per: pair
  - kind: score-sheet
    game: capture
    games: 4
    per: pair
  - kind: rules
    game: capture
    per: pair
  - kind: teacher-page
    game: capture
  - kind: dice
    dice: special             # nothing is printed for ordinary dice
    per: pair
