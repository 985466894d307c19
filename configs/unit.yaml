# A whole unit on what one grade learns: three worksheets for each pupil that get harder, and a deck of task cards.
# Print the cards on both sides, flipping on the long edge.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
grade: 3                # 1 to 6
seed: 1                 # another number gives other tasks
pupils: 24              # or names, as in [Aino, Eino], or a class list, as in class.xlsx
# support: large        # for the whole class: large, capitals or fewer

materials:
  - kind: worksheet
    part: 1             # a level below each pupil's own, which is medium unless the class list says
    per: pupil
  - kind: worksheet
    part: 2             # at their own level
    per: pupil
  - kind: worksheet
    part: 3             # a level above it
    per: pupil
  - kind: task-cards    # for those who finish early
