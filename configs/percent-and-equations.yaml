# Per cent and equations, for grade 6: a plan, five lessons and a closing check.
# For one lesson alone: rodprint build percent-and-equations --lesson 2
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
topic: percent-and-equations
grade: 6
seed: 1                 # another number gives other tasks
pupils: 24              # or names, as in [Aino, Eino], or a class list, as in class.xlsx

materials:
  - kind: lesson-plan
    content-areas: [3-6-s2, 3-6-s3]
    common-core: [6.RP.3c, 6.EE.5, 6.EE.6, 6.EE.7, 7.EE.4a]
  - kind: worksheet
    lesson: percent-and-equations.hundred
    per: pupil
    versions: level
    tasks:
      - {type: percent, squares: 100, items: 4, show: pictures}
      - {type: percent, squares: 100, items: 4, show: numbers}
      - {type: decimal, unit: 100, over-one: false, items: 4, show: numbers}
      - {type: text, phrase: percent-and-equations.hundred, lines: 2, extra: true}
  - kind: worksheet
    lesson: percent-and-equations.wholes
    per: pupil
    versions: level
    tasks:
      - type: percent
        show: pictures
        items: [{squares: 10}, {squares: 5}, {squares: 20}, {squares: 4}, {squares: 25}, {squares: 50}]
      - type: percent
        show: numbers
        items:
          - {squares: 10}
          - {squares: 50}
          - {squares: 5}
          - {squares: 20}
          - {squares: 25}
          - {squares: 10}
          - {squares: 50}
          - {squares: 20}
      - {type: text, phrase: percent-and-equations.wholes, lines: 2, extra: true}
  - kind: worksheet
    lesson: percent-and-equations.of
    per: pupil
    versions: level
    tasks:
      - {type: fraction-of, percent: true, unit-fraction: true, items: 7}
      - {type: fraction-of, percent: true, unit-fraction: false, items: 7}
      - {type: text, phrase: percent-and-equations.of, lines: 2, extra: true}
  - kind: worksheet
    lesson: percent-and-equations.hidden
    per: pupil
    versions: level
    tasks:
      - {type: equation, count: 1, items: 6}
      - {type: equation, parts: [], items: 7}
      - {type: text, phrase: percent-and-equations.hidden, lines: 2, extra: true}
  - kind: worksheet
    lesson: percent-and-equations.steps
    per: pupil
    versions: level
    tasks:
      - {type: equation, count: 2, items: 4}
      - type: equation
        items: [{count: 3}, {count: 4}, {count: 3}, {count: 2}, {count: 5}, {count: 4}, {count: 3}, {count: 5}]
      - {type: text, phrase: percent-and-equations.steps, lines: 2, extra: true}
  - kind: worksheet
    lesson: check
    per: pupil
    versions: 2
    tasks:
      - {type: percent, items: 4, show: pictures}
      - {type: fraction-of, percent: true, items: 4, show: numbers}
      - type: equation
        show: numbers
        items: [{count: 1}, {parts: []}, {count: 2}, {count: 3}, {count: 4}, {count: 5}]
      - {type: text, phrase: percent-and-equations.check, lines: 2}
