# Each pupil designs a figure. The config "our-figures" makes fair boards of them.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
pupils: 1               # or more, or names, or a class list

materials:
  - kind: design-sheet
    # areas: 10-20      # how many squares a figure may have
    per: pupil
