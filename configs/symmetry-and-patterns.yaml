# Symmetry and patterns, for grade 4: a plan, five lessons and a closing check.
# For one lesson alone: rodprint build symmetry-and-patterns --lesson 2
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
topic: symmetry-and-patterns
grade: 4
seed: 1                 # another number gives other tasks
pupils: 24              # or names, as in [Aino, Eino], or a class list, as in class.xlsx

materials:
  - kind: lesson-plan
    content-areas: [3-6-s1, 3-6-s3, 3-6-s4]
    common-core: [3.OA.9, 4.OA.5, 4.G.3]
  - kind: worksheet
    lesson: symmetry-and-patterns.mirror
    per: pupil
    versions: level
    tasks:
      - {type: mirror, axis: right, squares: 6, true-size: true}
      - {type: mirror, axis: right, items: 4}
      - {type: text, phrase: symmetry-and-patterns.mirror, lines: 2, extra: true}
  - kind: worksheet
    lesson: symmetry-and-patterns.lines
    per: pupil
    versions: level
    tasks:
      - {type: mirror, axis: below, items: 2}
      - {type: mirror, with-area: true, items: 4}
      - {type: text, phrase: symmetry-and-patterns.lines, extra: true}
  - kind: worksheet
    lesson: symmetry-and-patterns.all
    per: pupil
    versions: level
    tasks:
      - {type: find-all, area: 4, true-size: true}
      - {type: mirror, items: 2}
      - {type: text, phrase: symmetry-and-patterns.all, lines: 0, extra: true}
  - kind: worksheet
    lesson: symmetry-and-patterns.repeat
    per: pupil
    versions: level
    tasks:
      - {type: pattern, rule: repeat, items: 11}
      - type: pattern
        show: numbers
        items: [{lengths: [2, 4, 6, 8]}, {lengths: [9, 7, 5]}, {lengths: [1, 4, 7]}, {lengths: [10, 7, 4]}]
      - {type: text, phrase: symmetry-and-patterns.repeat, lines: 2, extra: true}
  - kind: worksheet
    lesson: symmetry-and-patterns.grow
    per: pupil
    versions: level
    tasks:
      - {type: times, tables: [3, 4, 6], items: 5, show: numbers}
      - {type: grow, growth: steady}
      - grow
      - grow
      - {type: text, phrase: symmetry-and-patterns.grow, lines: 1, extra: true}
  - kind: worksheet
    lesson: check
    per: pupil
    versions: 2
    tasks:
      - {type: mirror, items: 2}
      - {type: pattern, items: 8, show: numbers}
      - grow
      - {type: text, phrase: symmetry-and-patterns.check, lines: 2}
