# The five packing dice as spinners, for a pencil and a paper clip.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
pupils: 4               # one page for every four

materials:
  - kind: dice
    dice: packing       # or your own, with 2 to 24 sectors:
    # dice:
    #   - {name: Move, color: yellow, faces: [jump, clap, spin, sit, wave]}
    style: spinner
    per: group
