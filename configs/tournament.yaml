# A tournament of the packing game: the seating for each game, a wall chart, diplomas, boards and score sheets.
# "Class results" fills in the chart and the diplomas from the checkers' files.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
pupils: 24              # or names, as in [Aino, Eino], or a class list, as in class.xlsx
group-size: 4           # players at one table
seed: 1                 # another number gives another seating

materials:
  - kind: tournament
    game: packing       # for capture, also change the score sheets' game, and put a capture-sheet in the board's place
    games: 3
    diplomas: winners   # or everyone, or nobody
  - kind: score-sheet
    game: packing
    per: match          # one for each table in each game, with its players' names
  - kind: board
    set: [animals, buildings, letters, shapes]
    balance: true
    point-boxes: false  # the points go on the score sheet, so one board lasts all the games
    per: pupil
