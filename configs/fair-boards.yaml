# A different board for each pupil, all equally good, and score sheets that know them.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
pupils: 4               # or more, or names, or a class list
seed: 1                 # another number gives other boards

materials:
  - kind: board
    generate: 8
    level: medium       # easy, medium or hard
    # areas: 12-24
    # holes: yes
    per: pupil
  - kind: score-sheet
    per: group
