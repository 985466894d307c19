name: [Draw a figure]
wording:
  area: Draw a figure of {n} squares.
  area-cm: Draw a figure with an area of {n} cm².
  both: Draw a figure of {n} squares with a perimeter of {perimeter}.
  both-cm: Draw a figure with an area of {n} cm² and a perimeter of {perimeter} cm.
  same-area-cm: Draw a figure with the same number of squares, but a perimeter of {n} cm.
  same-area: Draw a figure with the same number of squares, but a perimeter of {n}.
  answer: For example
  area-working: "Area: {sum}."
  perimeter-working: "Perimeter: {sum}."
  another: Draw a different figure with just as many squares.
  rectangle: Draw a rectangle with as many squares as this figure.
  with-perimeter: perimeter {length}
  as-rectangle: a rectangle
keys:
  area:
    label: Area
    help: "In squares."
  perimeter:
    label: Perimeter
    help: "In sides of squares. The task need not have one."
  model:
    label: Pictured figure
    help: "The pupil counts its squares and draws another figure of that area."
problems:
  model-differs: "The pictured figure has {squares} squares, but the area is {area}.\nMake them the same, or leave the area empty."
  model-too-small: "No other figure has as few squares as this one.\nGive it at least three squares."
  odd-perimeter: "A figure of squares always has an even perimeter.\nMake it one longer or one shorter."
  no-such-figure: "A figure with an area of {area} has a perimeter of {least} to {most}.\nChoose a perimeter among those, or another area."
  same-perimeter: "The pictured figure already has a perimeter of {perimeter}, so the pupil could copy it.\nChoose another perimeter."
