# The five packing dice, to cut and fold.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
pupils: 4               # one set for every four

materials:
  - kind: dice
    dice: packing       # or ordinary, or d12, or your own:
    # dice:
    #   - {name: Signs, color: orange, faces: ["+", "+", "-", "-", again, cat.png]}
    size: 25mm
    style: net          # or stickers, for blank dice, or spinner
    per: group
