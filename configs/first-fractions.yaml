# First fractions, for grade 4: a plan, five lessons and a closing check.
# For one lesson alone: rodprint build first-fractions --lesson 2
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
topic: first-fractions
grade: 4
seed: 1                 # another number gives other tasks
pupils: 24              # or names, as in [Aino, Eino], or a class list, as in class.xlsx

materials:
  - kind: lesson-plan
    content-areas: [3-6-s2]
    common-core: [3.NF.1, 3.NF.3, 4.NF.1, 4.NF.3, 4.NF.4]
  - kind: worksheet
    lesson: first-fractions.part
    per: pupil
    versions: level
    tasks:
      - {type: fraction, unit-fraction: true, simplify: false, items: 2, show: rods}
      - {type: fraction, unit-fraction: true, simplify: false, items: 6, show: pictures}
      - {type: text, phrase: first-fractions.part, lines: 2, extra: true}
  - kind: worksheet
    lesson: first-fractions.parts
    per: pupil
    versions: level
    tasks:
      - type: fraction
        denominators: [2, 3, 4, 5, 6, 8, 10]
        unit-fraction: false
        over-one: false
        simplify: false
        items: 11
      - {type: text, phrase: first-fractions.parts, lines: 2, extra: true}
  - kind: worksheet
    lesson: first-fractions.of
    per: pupil
    versions: level
    tasks:
      - {type: fraction-of, unit-fraction: true, items: 4, show: pictures}
      - {type: fraction-of, unit-fraction: false, items: 8}
      - {type: text, phrase: first-fractions.of, lines: 2, extra: true}
  - kind: worksheet
    lesson: first-fractions.equal
    per: pupil
    versions: level
    tasks:
      - {type: equivalent, direction: expand, items: 7}
      - {type: equivalent, direction: reduce, items: 4, show: pictures}
      - {type: text, phrase: first-fractions.equal, lines: 2, extra: true}
  - kind: worksheet
    lesson: first-fractions.add
    per: pupil
    versions: level
    tasks:
      - type: fraction-sum
        denominators: [2, 3, 4, 5, 6, 8, 10]
        relation: same
        operation: add
        over-one: false
        simplify: false
        items: 7
      - type: fraction-sum
        denominators: [2, 3, 4, 5, 6, 8, 10]
        relation: same
        operation: subtract
        simplify: false
        items: 4
        show: pictures
      - {type: text, phrase: first-fractions.add, lines: 1, extra: true}
  - kind: worksheet
    lesson: check
    per: pupil
    versions: 2
    tasks:
      - {type: fraction, denominators: [3, 4, 6, 7, 9, 12], over-one: false, simplify: false, items: 4, show: pictures}
      - {type: fraction-of, items: 3, show: numbers}
      - {type: equivalent, items: 4, show: numbers}
      - {type: fraction-sum, relation: same, simplify: false, items: 4, show: numbers}
      - {type: text, phrase: first-fractions.check, lines: 2}
