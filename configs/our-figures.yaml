# The class's own figures: each pupil designs one, and gets a fair board that has it.
# 1. Photocopy the design sheet, and let each pupil draw a figure.
# 2. Put their figures in place of ours below, each with its pupil's name. In the studio, press "Change the figures".
# 3. Print the boards.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
pupils: 24              # give names, as in [Aino, Eino], or a class list, so that each gets their own figure

materials:
  - kind: board
    pick: 6             # figures on each board
    balance: true       # adds a figure of ours only to a board that the class's figures cannot make fair
    per: pupil
    figures:
      # A pupil's figure is written like this, with X for a square, a dot for a gap and / between the rows:
      # - {shape: .XXX./XXXXX/XXXXX, title: Hat, by: Aino}
      - fish
      - dog
      - cat
      - turtle
      - whale
      - giraffe
      - butterfly
      - elephant
      - cottage
      - rocket
      - snowman
      - heart
  - kind: score-sheet
    per: group
  - kind: design-sheet
  - kind: teacher-page
    game: packing
