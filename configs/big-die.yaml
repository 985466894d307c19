# A big die to show the whole class, in parts to glue together.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier

materials:
  - kind: dice
    dice: ordinary
    size: 15cm          # up to 199mm on A4
    split: true
