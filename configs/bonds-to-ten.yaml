# Number bonds to ten, for grade 1: a plan, five lessons and a closing check.
# For one lesson alone: rodprint build bonds-to-ten --lesson 2
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
topic: bonds-to-ten
grade: 1
seed: 1                 # another number gives other tasks
pupils: 24              # or names, as in [Aino, Eino], or a class list, as in class.xlsx

materials:
  - kind: lesson-plan
    content-areas: [1-2-s1, 1-2-s2]
    common-core: [K.OA.3, K.OA.4, 1.OA.3, 1.OA.4, 1.OA.6, 1.OA.8]
  - kind: worksheet
    lesson: bonds-to-ten.stairs
    per: pupil
    versions: level
    tasks:
      - type: greater
        aligned: true
        items:
          - {left: [7], right: [4]}
          - {left: [3], right: [6]}
          - {left: [9], right: [8]}
          - {left: [2], right: [5]}
          - {left: [10], right: [7]}
          - {left: [6], right: [6]}
      - {type: greater, up-to: 10, aligned: true, items: 4, show: pictures}
      - {type: text, phrase: bonds-to-ten.stairs, lengths: [6], lines: 1, extra: true}
  - kind: worksheet
    lesson: bonds-to-ten.five
    per: pupil
    versions: level
    tasks:
      - {type: bond, whole: 5, items: 4}
      - {type: bond, whole: 6, items: 5}
      - {type: text, phrase: bonds-to-ten.five, lengths: [6], lines: 1, extra: true}
  - kind: worksheet
    lesson: bonds-to-ten.eight
    per: pupil
    versions: level
    tasks:
      # Some bonds of each number are left out, so that the check has new ones to ask.
      - type: bond
        whole: 8
        items: [{parts: [1]}, {parts: [2]}, {parts: [3]}, {parts: [4]}, {parts: [5]}]
      - type: bond
        show: numbers
        items:
          - {whole: 7, parts: [2]}
          - {whole: 7, parts: [5]}
          - {whole: 7, parts: [3]}
          - {whole: 7, parts: [4]}
          - {whole: 9, parts: [1]}
          - {whole: 9, parts: [8]}
          - {whole: 9, parts: [3]}
          - {whole: 9, parts: [6]}
      - {type: train, up-to: 9, items: 3, show: numbers}
      - {type: text, phrase: bonds-to-ten.eight, lines: 1, extra: true}
  - kind: worksheet
    lesson: bonds-to-ten.ten
    per: pupil
    versions: level
    tasks:
      - type: bond
        whole: 10
        items: [{parts: [6]}, {parts: [9]}, {parts: [3]}, {parts: [5]}, {parts: [8]}, {parts: [1]}, {parts: [4]}]
      - {type: train, up-to: 10, items: 6, show: numbers}
      - {type: text, phrase: bonds-to-ten.ten, lines: 1, extra: true}
  - kind: worksheet
    lesson: bonds-to-ten.difference
    per: pupil
    versions: level
    tasks:
      - {type: difference, up-to: 10, items: 6}
      - {type: difference, up-to: 10, items: 6, show: numbers}
      - {type: text, phrase: bonds-to-ten.difference, lines: 2, extra: true}
  - kind: worksheet
    lesson: check
    per: pupil
    versions: 2
    examples: false
    tasks:
      - {type: greater, up-to: 10, aligned: true, items: 2, show: pictures}
      - type: bond
        show: numbers
        items: [{whole: 7}, {whole: 10}, {whole: 8}, {whole: 9}, {whole: 10}, {whole: 9}]
      - {type: difference, up-to: 10, items: 4, show: pictures}
      - {type: text, phrase: bonds-to-ten.check, lines: 1}
