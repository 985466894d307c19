name: [Mirror image]
wording:
  prompt: The dashed line is a mirror. Draw the other half.
  prompt-area: The dashed line is a mirror. Draw the other half. How many squares are there in all?
  unit: squares
  working: Each square is as far from the line as its image. {sum}
keys:
  shape:
    label: Printed half
    help: "The pupil draws its mirror image."
  axis:
    label: Mirror line
    help: "It runs along this side of the half."
  squares:
    label: Squares in the half
    help: "The whole figure has twice as many."
  with-area:
    label: Ask for the area
    help: "The pupil also counts the whole figure’s squares."
  true-size:
    label: True size
    help: "The squares are 1 cm in any grade, so that rods fit."
problems:
  too-large: "The half is more than {most} squares wide or high, so its image would not fit.\nDraw a smaller one."
  too-many: "A half that is made for you has at most {most} squares.\nAsk for fewer, or draw the half yourself."
