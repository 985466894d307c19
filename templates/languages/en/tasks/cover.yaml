name: [Cover with one colour]
wording:
  prompt: How many {color} rods cover the figure?  # {color} is the colour's name in its plain form
