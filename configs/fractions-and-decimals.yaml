# Fractions and decimals, for grade 5: a plan, five lessons and a closing check.
# For one lesson alone: rodprint build fractions-and-decimals --lesson 2
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
topic: fractions-and-decimals
grade: 5
seed: 1                 # another number gives other tasks
pupils: 24              # or names, as in [Aino, Eino], or a class list, as in class.xlsx

materials:
  - kind: lesson-plan
    content-areas: [3-6-s2]
    common-core: [4.NF.1, 4.NF.2, 4.NF.6, 4.NF.7, 5.NF.1]
  - kind: worksheet
    lesson: fractions-and-decimals.equal
    per: pupil
    versions: level
    tasks:
      - {type: equivalent, direction: expand, items: 7}
      - {type: equivalent, direction: reduce, items: 4, show: pictures}
      - {type: text, phrase: fractions-and-decimals.equal, lines: 1, extra: true}
  - kind: worksheet
    lesson: fractions-and-decimals.over
    per: pupil
    versions: level
    tasks:
      - {type: fraction, denominators: [2, 3, 4, 5], over-one: true, items: 2, show: rods}
      - {type: fraction, over-one: true, items: 4, show: pictures}
      - {type: fraction-sum, relation: same, operation: add, over-one: true, items: 4, show: numbers}
      - {type: text, phrase: fractions-and-decimals.over, lines: 1, extra: true}
  - kind: worksheet
    lesson: fractions-and-decimals.add
    per: pupil
    versions: level
    tasks:
      - {type: fraction-sum, relation: multiple, items: 11}
      - {type: fraction-sum, relation: unlike, denominators: [2, 3, 4, 6], items: 2, show: pictures}
      - {type: text, phrase: fractions-and-decimals.add, lines: 2, extra: true}
  - kind: worksheet
    lesson: fractions-and-decimals.tenths
    per: pupil
    versions: level
    tasks:
      - {type: decimal, unit: 10, over-one: false, items: 6}
      - {type: decimal, unit: 10, over-one: true, items: 7}
      - {type: text, phrase: fractions-and-decimals.tenths, lines: 2, extra: true}
  - kind: worksheet
    lesson: fractions-and-decimals.hundredths
    per: pupil
    versions: level
    tasks:
      - {type: decimal, unit: 100, items: 4, show: pictures}
      - type: decimal
        show: numbers
        items:
          - {unit: 100, lengths: [7]}
          - {unit: 10, lengths: [7]}
          - {unit: 100, lengths: [70]}
          - {unit: 100, lengths: [43]}
          - {unit: 100, lengths: [2]}
          - {unit: 10, lengths: [23]}
          - {unit: 100, lengths: [23]}
          - {unit: 100, lengths: [105]}
      - {type: text, phrase: fractions-and-decimals.hundredths, lines: 2, extra: true}
  - kind: worksheet
    lesson: check
    per: pupil
    versions: 2
    tasks:
      - {type: equivalent, items: 4, show: numbers}
      - {type: fraction, denominators: [3, 4, 5, 6], over-one: true, items: 2, show: pictures}
      - {type: fraction-sum, items: 4, show: numbers}
      - type: decimal
        show: numbers
        items: [{unit: 10}, {unit: 100}, {unit: 100}, {unit: 10}, {unit: 100}, {unit: 100}]
      - {type: text, phrase: fractions-and-decimals.check, lines: 2}
