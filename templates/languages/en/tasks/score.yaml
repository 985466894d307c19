name: [Count the points]
wording:
  prompt: How many points does this packing get? Show your working.
  caption: Points
  white-rod: white rod
  empty-square: empty square
keys:
  layers:
    label: Layers
    help: "One or two."
  left:
    label: Left over
    help: "The volume of the rods that stay out. By default as little as can be."
problems:
  cannot-leave: "No choice of these rods has a volume of {left}.\nChange what is left over, or leave it empty."
  no-such-packing: "No packing of these rods on this figure leaves exactly {left} over. The fullest leaves {least}.\nChange what is left over, or leave it empty."
  one-layer: "Beginner scoring has only one layer.\nGive one layer, or choose the standard scoring."
  too-few-rods: "Two layers need at least two rods on the figure.\nGive one layer, or more rods that fit."
