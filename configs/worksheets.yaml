# A different worksheet for each pupil, with answer keys.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
seed: 1                 # another number gives other tasks
pupils: 24              # or a class list, as in class.xlsx; its column Level or Taso sets each pupil's level

materials:
  - kind: worksheet
    # Also: cover, compare, measure, draw, mistake, train, bond, trains, blocks, legal, winning-throws, tally.
    tasks: [area, perimeter, volume, pack, fits, score, choose]
    count: 7
    level: medium       # easy, medium or hard
    # set: animals      # use a figure set in the tasks
    per: pupil
