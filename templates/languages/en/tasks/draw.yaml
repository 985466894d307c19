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
