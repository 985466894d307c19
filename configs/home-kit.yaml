# Two leaves to take home: a family plays the packing game with only scissors, a pencil and one ordinary die.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
pupils: 24              # or names, as in [Aino, Eino], or a class list, as in class.xlsx
# scoring: beginner     # one layer, and no minus points
group-by-pupil: true    # each child's two leaves are printed together

materials:
  - kind: home-sheet
    per: pupil
  - kind: board
    set: animals
    point-boxes: false  # the family shares the board, and the points go on the other leaf
    per: pupil
