# Maths paper: a hundred chart, a number line, ten-frames, fraction walls and a times table.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier

materials:              # remove the charts that you do not need
  - kind: chart
    style: hundred
    fill: full          # or empty, or gaps: each copy then has its own gaps, and a key
    # range: 101-200
    # copies: 24
  - kind: chart
    style: number-line  # 1 cm to a unit, so the rods fit it
    # range: 0-20
  - kind: chart
    style: ten-frames
  - kind: chart
    style: fraction-wall
    # whole: 18         # centimetres
  - kind: chart
    style: times-table
