own-figures:
  title: The class's own figures
  design: Copy the design sheet for everyone. Each pupil designs a figure, and tries it with rods.
  enter: In the studio, open the board's figures. Draw each pupil's figure, and press “Next pupil”.
  print: Print the boards. Each has its pupil's own figure, and all are equally good.
too-generous: "Or leave figure {letter} out of board {board}, whose expected total is then {total} points."
