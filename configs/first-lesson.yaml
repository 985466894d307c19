# A first packing game for ages 6–8: small dice and figures, one layer, and no minus points.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
pupils: 20              # or names, as in [Aino, Eino], or a class list, as in class.xlsx
grade: 1                # larger type, and more room to write
scoring: beginner
group-size: 4           # players at one table
rounds: 4
packing-dice:           # a roll is 9 squares long on average, and never more than 17
  1: [1, 2, 3, 1, 2, 3] # the rods by their lengths
  2: [1, 2, 1, 2, 1, 0]
  3: [1, 2, 1, 0, 1, 0]
  4: [1, 0, 1, 0, 1, 0]
  5: none

materials:
  - kind: board
    per: pupil
    figures:            # a snake, a mushroom, a boat, a face, a fish, a duck, a bus and a rocket
      - shape: ...XX/XXXX.
        details:
          - eye 4.4 0.4
          - curve 4.95 0.75 4.7 0.9 4.45 0.8
          - line 0.15 1.5 0.5 1.25 1 1.75 1.5 1.25 2 1.75 2.5 1.25 3 1.75 3.5 1.3
      - shape: XXX/XXX/.X.
        details:
          - patch 0.1 1.9 0.2 0.9 0.5 0.4 1 0.12 2 0.12 2.5 0.4 2.8 0.9 2.9 1.9
          - ring 0.6 1.45 0.2
          - ring 1.5 0.55 0.25
          - ring 2.4 1.45 0.2
          - ring 1.5 1.5 0.2
      - shape: XXXXX/.XXX.
        details:
          - patch 0.15 0.15 4.85 0.15 3.95 0.95 3.7 1.85 1.3 1.85 1.05 0.95
          - ring 1.5 0.55 0.22
          - ring 2.5 0.55 0.22
          - ring 3.5 0.55 0.22
      - shape: XXX/XXX/XXX
        details: [eye 0.6 0.6, eye 2.4 0.6, ring 1.5 1.5, curve 0.5 2.25 1.5 3 2.5 2.25]
      - shape: X.XX/XXXX/X.XX
        details: [eye 3.5 0.6, smile 3.5 1.5, fin 2.4 1.5, patch 0.15 0.2 0.9 1.5 0.15 2.8]
      - shape: XX..X/.XXXX/.XXXX
        details: [eye 1.5 0.45, patch 0.1 0.55 0.95 0.2 0.95 0.85, blob 2.1 1.2 4.8 1.2 3.6 2.9 2.2 2.6]
      - shape: XXXXX/XXXXX/.X.X.
        details:
          - window 0.5 0.5
          - window 1.5 0.5
          - window 2.5 0.5
          - window 3.5 0.5
          - door 4.5 1.5
          - wheel 1.5 2.5
          - wheel 3.5 2.5
      - shape: .X./XXX/XXX/XXX/XXX
        details:
          - patch 1.12 0.9 1.5 0.15 1.88 0.9
          - ring 1.5 1.5
          - ring 1.5 2.5
          - patch 0.85 3.2 0.15 4.85 0.85 4.6
          - patch 2.15 3.2 2.85 4.85 2.15 4.6
  - kind: dice
    dice: packing
    per: group
  - kind: score-sheet
    per: group
  - kind: rules
    game: packing
    per: group
  - kind: teacher-page
    game: packing
