name: [Multiply]
wording:
  row: How long is the row? Multiply.
  rectangle: How many squares do the rods cover? Multiply.
  covered: Each place gets the same rod. How many squares is that in all?
  drill: Multiply.
  factors: "{count} {length}"  # the order of the factors: 3 × 4 is three rods of 4
keys:
  count:
    label: Number of rods
    help: "They are all alike."
  layout:
    label: Laid as
    help: "By default a short product is a row, and a long or hard one a rectangle."
