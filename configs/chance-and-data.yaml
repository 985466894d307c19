# Chance and data, for grade 5: a plan, five lessons and a closing check.
# For one lesson alone: rodprint build chance-and-data --lesson 2
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
topic: chance-and-data
grade: 5
seed: 1                 # another number gives other tasks
pupils: 24              # or names, as in [Aino, Eino], or a class list, as in class.xlsx

materials:
  - kind: lesson-plan
    content-areas: [3-6-s1, 3-6-s5]
    common-core: [6.SP.3, 6.SP.5c, 7.SP.6, 7.SP.7, 7.SP.8]
  - kind: worksheet
    lesson: chance-and-data.level
    per: pupil
    versions: level
    tasks:
      - {type: mean, count: 3, steps: false, items: 2, show: rods}
      - {type: mean, steps: false, items: 4, show: pictures}
      - {type: mean, count: 3, steps: false, items: 4, show: numbers}
      - {type: text, phrase: chance-and-data.level, lines: 1, extra: true}
  - kind: worksheet
    lesson: chance-and-data.mean
    per: pupil
    versions: level
    tasks:
      - {type: mean, steps: true, items: 2, show: pictures}
      - {type: mean, steps: true, items: 8, show: numbers}
      - {type: text, phrase: chance-and-data.mode}
      - {type: text, phrase: chance-and-data.mean, lines: 2, extra: true}
  - kind: worksheet
    lesson: chance-and-data.ways
    per: pupil
    versions: level
    tasks:
      - {type: trains, whole: 5, lengths: [1, 2]}
      - {type: trains, whole: 7, lengths: [2, 3, 4]}
      - trains
      - {type: text, phrase: chance-and-data.ways, lines: 2, extra: true}
  - kind: worksheet
    lesson: chance-and-data.dice
    per: pupil
    versions: level
    tasks:
      - tally
      - {type: mean, count: 3, items: 6, show: numbers}
      - {type: text, phrase: chance-and-data.dice, lines: 2, extra: true}
  - kind: worksheet
    lesson: chance-and-data.chance
    per: pupil
    versions: level
    tasks:
      - {type: equivalent, direction: reduce, items: 8, show: numbers}
      - {type: winning-throws, level: easy}
      - {type: winning-throws, mode: overshoot}
      - {type: text, phrase: chance-and-data.chance, lines: 1, extra: true}
  - kind: worksheet
    lesson: check
    per: pupil
    versions: 2
    tasks:
      - {type: mean, items: 6, show: numbers}
      - {type: trains, whole: 7}
      - winning-throws
      - {type: text, phrase: chance-and-data.check, lines: 1}
