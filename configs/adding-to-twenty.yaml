# Adding to twenty, for grade 1: a plan, five lessons and a closing check.
# For one lesson alone: rodprint build adding-to-twenty --lesson 2
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
topic: adding-to-twenty
grade: 1
seed: 1                 # another number gives other tasks
pupils: 24              # or names, as in [Aino, Eino], or a class list, as in class.xlsx

materials:
  - kind: lesson-plan
    content-areas: [1-2-s2]
    common-core: [1.NBT.2, 1.OA.3, 1.OA.4, 1.OA.6, 1.OA.8]
  - kind: worksheet
    lesson: adding-to-twenty.teens
    per: pupil
    versions: level
    tasks:
      - {type: tens, tens: 1, up-to: 20, regroup: false, ones-first: false, items: 7}
      - {type: difference, short: [10], up-to: 19, level: easy, items: 4, show: numbers}
      - {type: text, phrase: adding-to-twenty.teens, lengths: [10], lines: 1, extra: true}
  - kind: worksheet
    lesson: adding-to-twenty.doubles
    per: pupil
    versions: level
    tasks:
      - type: train
        items:
          - {lengths: [6, 6]}
          - {lengths: [4, 4]}
          - {lengths: [7, 7]}
          - {lengths: [8, 8]}
          - {lengths: [6, 7]}
          - {lengths: [9, 9]}
      - {type: half, up-to: 20, items: 4, show: pictures}
      - {type: text, phrase: adding-to-twenty.doubles, lines: 2, extra: true}
  - kind: worksheet
    lesson: adding-to-twenty.nine
    per: pupil
    versions: level
    tasks:
      - {type: bridge, start: 9, up-to: 17, steps: split, items: 4}
      - {type: bridge, start: 8, steps: ten, items: 4, show: numbers}
      - {type: text, phrase: adding-to-twenty.nine, lines: 2, extra: true}
  - kind: worksheet
    lesson: adding-to-twenty.over
    per: pupil
    versions: level
    tasks:
      - {type: bridge, up-to: 20, steps: ten, items: 5}
      - {type: bridge, up-to: 20, steps: none, items: 6, show: numbers}
      - {type: text, phrase: adding-to-twenty.over, lines: 2, extra: true}
  - kind: worksheet
    lesson: adding-to-twenty.back
    per: pupil
    versions: level
    tasks:
      - {type: difference, up-to: 17, crossing: true, level: medium, items: 8}
      - {type: difference, up-to: 20, items: 6, show: numbers}
      - {type: text, phrase: adding-to-twenty.back, lines: 2, extra: true}
  - kind: worksheet
    lesson: check
    per: pupil
    versions: 2
    examples: false
    tasks:
      - {type: tens, tens: 1, up-to: 20, regroup: false, items: 2, show: pictures}
      - {type: bridge, up-to: 20, steps: none, items: 8, show: numbers}
      - {type: difference, up-to: 18, crossing: true, items: 6, show: numbers}
      - {type: text, phrase: adding-to-twenty.check, lines: 1}
