name: [Choose the best figure]
wording:
  prompt: On which figure does this roll get the most points? Use one layer or two.
  prompt-one-layer: On which figure does this roll get the most points?
  dice: The dice show how many rods you get.
problems:
  tie: "Two of the figures get {points} with these rods, so neither is the best.\nChange a figure or the rods, or leave the rods empty."
