name: ["Per cent"]
wording:
  prompt: "What per cent of the figure is shaded?"
  drill: "Write the shaded part or the fraction as a percentage."
  bare: Write as a percentage.
keys:
  shaded:
    label: "Shaded squares"
    help: "They must be a whole per cent of the figure."
  squares:
    label: "Squares in all"
    help: "Such as 100, 10 or 20."
problems:
  no-whole-percent: "No part of {area} squares is a whole per cent.\nGive a figure with another number of squares, such as 10, 20 or 25."
  too-many: "{shaded} squares cannot be shaded in a figure of {area}.\nShade fewer, or give a larger figure."
  not-exact: "{shaded} of {area} squares is not a whole per cent.\nShade a multiple of {step}, or give another figure."
