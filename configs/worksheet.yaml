# A short worksheet on area and perimeter, with its key.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
pupils: 1               # each gets a different one

materials:
  - kind: worksheet
    tasks: [area, perimeter]
    count: 8
    level: easy         # easy, medium or hard
    per: pupil
