# A sheet for grid capture.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
pupils: 2               # one sheet for each pair

materials:
  - kind: capture-sheet
    columns: 10
    rows: 10
    mode: exact-stranded  # remove this line to get boxes to tick
    # per-page: 2         # or 4; the squares get smaller
    per: pair
