# Tens and ones, for grade 2: a plan, five lessons and a closing check.
# For one lesson alone: rodprint build tens-and-ones --lesson 2
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
topic: tens-and-ones
grade: 2
seed: 1                 # another number gives other tasks
pupils: 24              # or names, as in [Aino, Eino], or a class list, as in class.xlsx

materials:
  - kind: lesson-plan
    content-areas: [1-2-s2]
    common-core: [1.NBT.2, 1.NBT.3, 2.NBT.5, 2.MD.4]
  - kind: worksheet
    lesson: tens-and-ones.build
    per: pupil
    versions: level
    tasks:
      - {type: tens, up-to: 40, regroup: false, ones-first: false, items: 3}
      - {type: tens, up-to: 100, regroup: false, items: 9, show: numbers}
      - {type: text, phrase: tens-and-ones.build, lines: 2, extra: true}
  - kind: worksheet
    lesson: tens-and-ones.change
    per: pupil
    versions: level
    tasks:
      - {type: tens, up-to: 50, regroup: true, ones-first: false, items: 3}
      - {type: tens, up-to: 100, regroup: true, items: 8, show: numbers}
      - {type: text, phrase: tens-and-ones.change, lines: 2, extra: true}
  - kind: worksheet
    lesson: tens-and-ones.compare
    per: pupil
    versions: level
    tasks:
      - {type: greater, up-to: 100, level: easy, items: 7}
      - {type: greater, up-to: 100, items: 6, show: numbers}
      - {type: text, phrase: tens-and-ones.compare, lines: 2, extra: true}
  - kind: worksheet
    lesson: tens-and-ones.add
    per: pupil
    versions: level
    tasks:
      - {type: bridge, up-to: 20, items: 3}
      - {type: bridge, up-to: 100, items: 8, show: numbers}
      - {type: text, phrase: tens-and-ones.add, lines: 2, extra: true}
  - kind: worksheet
    lesson: tens-and-ones.difference
    per: pupil
    versions: level
    tasks:
      - {type: difference, up-to: 50, crossing: true, items: 6}
      - {type: difference, up-to: 100, items: 6, show: numbers}
      - {type: text, phrase: tens-and-ones.difference, lines: 2, extra: true}
  - kind: worksheet
    lesson: check
    per: pupil
    versions: 2
    examples: false
    tasks:
      - {type: tens, up-to: 100, items: 4, show: pictures}
      - {type: bridge, up-to: 100, steps: none, items: 4, show: numbers}
      - {type: difference, up-to: 100, items: 4, show: numbers}
      - {type: text, phrase: tens-and-ones.check, lines: 1}
