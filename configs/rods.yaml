# Paper rods to cut out.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
# rod-colors: cuisenaire
pupils: 1               # one set for each

materials:
  - kind: rods
    lengths: game       # or all, for all ten colours
    per: pupil
