# A deck of task cards to laminate, with each answer on the back of its card.
# Print on both sides, flipping on the long edge.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
grade: 3                # 1 to 6
seed: 1                 # another number gives other tasks

materials:
  - kind: task-cards
    count: 18           # they get harder from the first to the last
    # tasks: [area, perimeter, pack]
    # copies: 6         # each deck is different
