# Worksheets for grade 1: making ten, number bonds, area and covering, within 20.
# For three sheets that get harder and a deck of cards: rodprint build unit --grade 1
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
grade: 1
seed: 1                 # another number gives other tasks
pupils: 24              # or names, as in [Aino, Eino], or a class list, as in class.xlsx
# support: large        # for the whole class: large, capitals or fewer

materials:
  - kind: worksheet     # a different one for each pupil, with keys
    level: medium       # easy, medium or hard; a pupil's own level goes first
    # instructions: Work with a partner.
    per: pupil
