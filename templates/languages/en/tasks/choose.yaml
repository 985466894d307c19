name: [Choose the best figure]
wording:
  prompt: On which figure does this roll get the most points? Use one layer or two.
  prompt-one-layer: On which figure does this roll get the most points?
