name: [Find them all]
wording:
  prompt: Draw all the different figures of {n} squares.
  rules: Squares join side to side. Turned or flipped, a figure is still the same.
  shown: Count what is already drawn, too.
  caption: "Different figures:"
  why: How do you know that you have them all?
  reason: "For example, go by the longest row, and try the other squares in every place: {groups}."
  group: "{n} with a row of {length}"
keys:
  area:
    label: Squares in a figure
    help: "Three squares make 2 figures, four make 5, and five make 12."
  shown:
    label: Drawn already
    help: "So many of the figures are printed as a start."
  true-size:
    label: True size
    help: "The squares are 1 cm in any grade, so that rods fit."
problems:
  all-shown: "There are only {count} figures of {area} squares, so none would be left to find.\nHave fewer drawn already."
