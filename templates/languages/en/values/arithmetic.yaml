bridge-steps:
  split: [the split]
  ten: [the ten]
  none: [none]
times-layout:
  row: [a row]
  rectangle: [a rectangle]
