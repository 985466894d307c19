# A score sheet for any board, on paper and as a checker.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
pupils: 4               # one sheet for every four

materials:
  - kind: score-sheet
    game: packing       # or capture
    # With no board in the config, the checker asks for each figure's area.
    per: group
