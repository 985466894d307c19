# Volume and coordinates, for grade 6: a plan, five lessons and a closing check.
# For one lesson alone: rodprint build volume-and-coordinates --lesson 2
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
topic: volume-and-coordinates
grade: 6
seed: 1                 # another number gives other tasks
pupils: 24              # or names, as in [Aino, Eino], or a class list, as in class.xlsx

materials:
  - kind: lesson-plan
    content-areas: [3-6-s4]
    common-core: [5.MD.3, 5.MD.4, 5.MD.5, 5.G.1, 6.G.1, 6.G.3, 6.G.4, 6.NS.8]
  - kind: worksheet
    lesson: volume-and-coordinates.cubes
    per: pupil
    versions: level
    tasks:
      - {type: building, form: towers, plan: true, up-to: 24, items: 2}
      - {type: building, form: towers, up-to: 30, items: 8}
      - {type: text, phrase: volume-and-coordinates.cubes, lines: 2, extra: true}
  - kind: worksheet
    lesson: volume-and-coordinates.layers
    per: pupil
    versions: level
    tasks:
      - {type: building, form: cuboid, items: 8}
      - {type: building, form: steps, items: 4}
      - {type: text, phrase: volume-and-coordinates.layers, lines: 2, extra: true}
  - kind: worksheet
    lesson: volume-and-coordinates.nets
    per: pupil
    versions: level
    tasks:
      # Each has another of the eleven nets, so that no answer can be copied from the box before.
      - {type: net, shapes: [XXXX/X.../X..., .X../XXXX/.X.., XXXX/.X../.X..]}
      - {type: net, shapes: [X.../XXXX/...X, XXX./..XX/..X., ..X./..X./XXXX]}
      - {type: net, shapes: [XXX./..X./..XX, XXX./..XX/...X, XX../.XXX/.X..]}
      - {type: net, shapes: [..XX/..X./XXX., ..XX/.XX./XX.., ...X/..XX/XXX.]}
      - {type: building, form: cuboid, items: 4}
      - {type: text, phrase: volume-and-coordinates.surface}
      - {type: text, phrase: volume-and-coordinates.nets, lines: 2, extra: true}
  - kind: worksheet
    lesson: volume-and-coordinates.points
    per: pupil
    versions: level
    tasks:
      - {type: coordinates, figure: rectangle, negatives: false}
      - {type: coordinates, figure: l-shape, negatives: false}
      - {type: coordinates, figure: rectangle, negatives: false, plotted: true}
      - {type: text, phrase: volume-and-coordinates.points, lines: 1, extra: true}
  - kind: worksheet
    lesson: volume-and-coordinates.areas
    per: pupil
    versions: level
    tasks:
      - {type: times, items: 5, show: numbers}
      - {type: half, up-to: 100, items: 3, show: numbers}
      - {type: coordinates, figure: rectangle, negatives: true}
      - {type: coordinates, figure: triangle, negatives: true}
      - {type: text, phrase: volume-and-coordinates.areas, lines: 1, extra: true}
  - kind: worksheet
    lesson: check
    per: pupil
    versions: 2
    tasks:
      - {type: building, items: 4}
      - net
      - coordinates
      - {type: text, phrase: volume-and-coordinates.check, lines: 1}
