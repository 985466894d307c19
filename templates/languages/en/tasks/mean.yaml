name: [Mean]
wording:
  prompt: Level the rows out, so that all are equally long. That length is their mean.
  prompt-young: Level the rows out. How long is each then?
  drill: Level the lengths out. What is their mean?
  bare: Find the mean.
  caption: Mean
  caption-young: Each row
keys:
  lengths:
    label: Lengths
    help: "Their mean must be a whole number."
  count:
    label: Number of rows
    help: "How many lengths are levelled out."
  steps:
    label: Write the division
    help: "The pupil writes the sum, the count and the mean."
problems:
  not-whole: "The lengths add up to {total}, which does not make {count} equal rows.\nTake away {over}, or add {short}."
