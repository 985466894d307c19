# Dice with 4, 8, 10, 12 and 20 faces.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier

materials:
  - kind: dice
    size: 35mm          # the longest edge
    dice:
      - {color: yellow, faces: d4}      # short for [1, 2, 3, 4]
      - {color: light-green, faces: d8}
      - {color: light-blue, faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
  - kind: dice
    size: 22mm
    dice:
      - {color: orange, faces: d12}
      - {color: pink, faces: d20}
