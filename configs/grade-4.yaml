# Worksheets for grade 4: division, fractions, an unknown, symmetry and area in centimetres.
# For three sheets that get harder and a deck of cards: rodprint build unit --grade 4
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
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
