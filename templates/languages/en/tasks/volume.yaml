name: [Volume]
wording:
  prompt: The dice show how many rods you get. What is their total volume?
  prompt-rods: One small cube is 1. What is the total volume of these rods?
  prompt-cm: One small cube is 1 cm³. What is the total volume of these rods?
  caption: Volume
  cube: One small cube is 1.
  cube-cm: One small cube is 1 cm³.
