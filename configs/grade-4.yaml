# Worksheets for grade 4: area and perimeter in centimetres, and a mistake to find.
version: 1
# language: fi          # by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
grade: 4
seed: 1                 # another number gives other tasks
pupils: 24              # or names, as in [Aino, Eino], or a class list, as in class.xlsx
# support: large        # for the whole class: large, capitals or fewer

materials:
  - kind: worksheet     # a different one for each pupil, with keys
    level: medium       # easy, medium or hard; a pupil's own level goes first
    # instructions: Work with a partner.
    per: pupil
  # For a whole unit, add a second sheet and a deck of cards:
  # - {kind: worksheet, per: pupil, tasks: [area, compare, score, choose, trains, legal]}
  # - {kind: task-cards}
