# Multiply and divide, for grade 3: a plan, five lessons and a closing check.
# For one lesson alone: rodprint build multiply-and-divide --lesson 2
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
topic: multiply-and-divide
grade: 3
seed: 1                 # another number gives other tasks
pupils: 24              # or names, as in [Aino, Eino], or a class list, as in class.xlsx

materials:
  - kind: lesson-plan
    content-areas: [3-6-s2]
    common-core: [3.OA.1, 3.OA.2, 3.OA.4, 3.OA.5, 3.OA.6, 3.OA.7, 4.OA.4, 4.NBT.6]
  - kind: worksheet
    lesson: multiply-and-divide.rectangles
    per: pupil
    versions: level
    tasks:
      - {type: times, tables: [2, 3, 4, 5], layout: rectangle, items: 6, show: pictures}
      - {type: times, tables: [3, 4, 5, 10], items: 10, show: numbers}
      - {type: text, phrase: multiply-and-divide.rectangles, lines: 2, extra: true}
  - kind: worksheet
    lesson: multiply-and-divide.split
    per: pupil
    versions: level
    tasks:
      - {type: times, tables: [6, 7, 8, 9], layout: rectangle, items: 6, show: pictures}
      - {type: times, tables: [6, 7, 8, 9], items: 12, show: numbers}
      - {type: text, phrase: multiply-and-divide.split, lines: 2, extra: true}
  - kind: worksheet
    lesson: multiply-and-divide.share
    per: pupil
    versions: level
    tasks:
      - {type: share, up-to: 24, items: 6}
      - {type: share, items: 12, show: numbers}
      - {type: text, phrase: multiply-and-divide.share, lines: 2, extra: true}
  - kind: worksheet
    lesson: multiply-and-divide.left
    per: pupil
    versions: level
    tasks:
      - {type: divide, tables: [3, 4, 5, 6], remainder: false, items: 6}
      - {type: divide, tables: [3, 4, 5, 6], remainder: true, items: 7}
      - {type: text, phrase: multiply-and-divide.left, lines: 2, extra: true}
  - kind: worksheet
    lesson: multiply-and-divide.factors
    per: pupil
    versions: level
    tasks:
      - {type: factors, whole: 16}
      - {type: factors, items: 4, show: numbers}
      - {type: divide, remainder: false, items: 4, show: numbers}
      - {type: text, phrase: multiply-and-divide.factors, lines: 2, extra: true}
  - kind: worksheet
    lesson: check
    per: pupil
    versions: 2
    tasks:
      - type: times
        tables: [3, 4, 6, 7, 8, 9]
        show: numbers
        items: [{count: 4}, {count: 7}, {count: 5}, {count: 9}, {count: 3}, {count: 8}, {count: 6}, {count: 10}]
      - {type: share, items: 2, show: pictures}
      - {type: divide, remainder: true, items: 4, show: numbers}
      - {type: factors, items: 2, show: numbers}
      - {type: text, phrase: multiply-and-divide.check, lines: 2}
