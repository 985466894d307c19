# Area and perimeter, for grade 3: a plan, five lessons and a closing check.
# For one lesson alone: rodprint build area-and-perimeter --lesson 2
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
topic: area-and-perimeter
grade: 3
seed: 1                 # another number gives other tasks
pupils: 24              # or names, as in [Aino, Eino], or a class list, as in class.xlsx

materials:
  - kind: lesson-plan
    content-areas: [3-6-s2, 3-6-s4]
    common-core: [3.MD.5, 3.MD.6, 3.MD.7, 3.MD.8]
  - kind: worksheet
    lesson: area-and-perimeter.cover
    per: pupil
    versions: level
    tasks:
      - {type: cover, length: 2}
      - {type: cover, length: 3}
      - {type: area, items: 3}
      - {type: compare, extra: true}
  - kind: worksheet
    lesson: area-and-perimeter.rectangles
    per: pupil
    versions: level
    tasks:
      - {type: times, layout: rectangle, items: 3, show: pictures}
      - type: area
        items:
          - {shape: XXXXX/XXXXX/XXXXX}
          - {shape: XXXXXXX/XXXXXXX/XXXXXXX/XXXXXXX}
          - {shape: XXXXXX/XXXXXX/XXXXXX/XXXXXX/XXXXXX}
      - {type: times, items: 10, show: numbers}
      - {type: text, phrase: area-and-perimeter.rectangles, lines: 2, extra: true}
  - kind: worksheet
    lesson: area-and-perimeter.round
    per: pupil
    versions: level
    tasks:
      - {type: perimeter, level: easy, items: 3}
      - {type: perimeter, items: 6}
      - {type: text, phrase: area-and-perimeter.round, lines: 2, extra: true}
  - kind: worksheet
    lesson: area-and-perimeter.same
    per: pupil
    versions: level
    tasks:
      - type: area
        items: [{shape: XXXX/XXXX/XXXX}, {shape: XXXXXX/XXXXXX}, {shape: XXXXXX../..XXXXXX}]
      - type: perimeter
        items: [{shape: XXXX/XXXX/XXXX}, {shape: XXXXXX/XXXXXX}, {shape: XXXXXX../..XXXXXX}]
      - {type: draw, area: 10, perimeter: 14}
      - {type: draw, area: 10, perimeter: 20}
      - {type: text, phrase: area-and-perimeter.same, lines: 1, extra: true}
  - kind: worksheet
    lesson: area-and-perimeter.sides
    per: pupil
    versions: level
    tasks:
      - measure
      - measure
      - {type: measure, shape: XX..../XX..../XX..../XXXXXX/XXXXXX}
      - {type: measure, shape: XXXXXXX/XXXXXXX/XXXXXXX/XXXX.../XXXX...}
      - {type: text, phrase: area-and-perimeter.sides, lines: 2, extra: true}
  - kind: worksheet
    lesson: check
    per: pupil
    versions: 2
    tasks:
      - {type: area, items: 3}
      - {type: perimeter, items: 3}
      - draw
      - measure
      - {type: text, phrase: area-and-perimeter.check, lines: 1}
