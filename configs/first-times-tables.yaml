# First times tables, for grade 2: a plan, five lessons and a closing check.
# For one lesson alone: rodprint build first-times-tables --lesson 2
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
topic: first-times-tables
grade: 2
seed: 1                 # another number gives other tasks
pupils: 24              # or names, as in [Aino, Eino], or a class list, as in class.xlsx

materials:
  - kind: lesson-plan
    content-areas: [1-2-s1, 1-2-s2]
    common-core: [2.OA.3, 2.OA.4, 2.NBT.2, 3.OA.1, 3.OA.4]
  - kind: worksheet
    lesson: first-times-tables.equal
    per: pupil
    versions: level
    tasks:
      - type: times
        layout: row
        show: rods
        items: [{count: 3, length: 4}, {count: 2, length: 5}]
      - type: times
        layout: row
        show: pictures
        items: [{count: 4, length: 3}, {count: 2, length: 4}, {count: 2, length: 3}, {count: 4, length: 4}]
      - {type: times, up-to: 20, items: 4, show: numbers}
      - {type: text, phrase: first-times-tables.equal, lines: 2, extra: true}
  - kind: worksheet
    lesson: first-times-tables.two
    per: pupil
    versions: level
    tasks:
      - type: times
        length: 2
        layout: row
        items: [{count: 5}, {count: 7}, {count: 8}, {count: 6}, {count: 10}, {count: 4}, {count: 9}]
      - {type: half, up-to: 20, items: 4, show: pictures}
      - {type: text, phrase: first-times-tables.two, lines: 1, extra: true}
  - kind: worksheet
    lesson: first-times-tables.five
    per: pupil
    versions: level
    tasks:
      - type: times
        length: 5
        layout: row
        items: [{count: 3}, {count: 6}, {count: 5}, {count: 4}, {count: 8}, {count: 7}, {count: 9}]
      - {type: times, length: 10, items: 8, show: numbers}
      - {type: text, phrase: first-times-tables.five, lines: 2, extra: true}
  - kind: worksheet
    lesson: first-times-tables.three
    per: pupil
    versions: level
    tasks:
      - type: times
        layout: rectangle
        show: pictures
        items: [{count: 5, length: 3}, {count: 5, length: 4}, {count: 7, length: 3}, {count: 6, length: 4}]
      - {type: times, tables: [3, 4], items: 8, show: numbers}
      - {type: text, phrase: first-times-tables.three, lines: 2, extra: true}
  - kind: worksheet
    lesson: first-times-tables.fit
    per: pupil
    versions: level
    tasks:
      - {type: divide, tables: [2, 3, 4, 5], up-to: 18, remainder: false, items: 5}
      - {type: share, tables: [2, 3, 4, 5], items: 4, show: pictures}
      - {type: text, phrase: first-times-tables.fit, lines: 2, extra: true}
  - kind: worksheet
    lesson: check
    per: pupil
    versions: 2
    examples: false
    tasks:
      - type: times
        tables: [2, 3, 4, 5, 10]
        show: numbers
        items: [{count: 4}, {count: 7}, {count: 5}, {count: 9}, {count: 3}, {count: 8}, {count: 6}, {count: 10}]
      - {type: share, tables: [2, 3, 4, 5], items: 2, show: pictures}
      - {type: divide, tables: [2, 3, 4, 5, 10], remainder: false, items: 6, show: numbers}
      - {type: text, phrase: first-times-tables.check, lines: 1}
