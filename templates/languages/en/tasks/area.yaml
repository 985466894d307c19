name: [Area]
wording:
  prompt: What is the area of the figure? Count the squares.
  prompt-young: How many squares?
  prompt-cm: Each square stands for 1 cm². What is the area of the figure?
  caption: Area
  unit: squares
  working: "Row by row: {sum}"
