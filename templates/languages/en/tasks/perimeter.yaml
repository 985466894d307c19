name: [Perimeter]
wording:
  prompt: What is the perimeter? Count the sides of squares round the figure.
  prompt-holes: What is the perimeter? Count the sides of squares round the figure and round its holes.
  prompt-cm: The side of a square stands for 1 cm. What is the perimeter?
  holes-too: Count the edges of the holes too.
  caption: Perimeter
  unit: sides
  working: "Sides facing up, right, down and left: {sum}"
