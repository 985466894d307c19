# Grid paper.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
pupils: 1               # one sheet for each

materials:
  - kind: grid
    cell: 10mm
    style: lines        # or dots, isometric, isometric-dots, hexagons, millimetre, coordinates
    # bold-every: 5
    # orientation: landscape
    per: pupil
