# The rules of the packing game on one page.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
pupils: 4               # one page for every four

materials:
  - kind: rules
    game: packing       # or capture
    per: group
