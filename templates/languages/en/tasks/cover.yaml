name: [Cover with one colour]
wording:
  prompt: How many {color} rods cover the figure?  # {color} is the colour's name in its plain form
problems:
  not-covered: "Rods of length {length} cannot cover this figure exactly. These lengths can: {lengths}.\nChoose one of them, or change the figure."
