name: [Net of a cube]
wording:
  prompt: Which one folds into a cube?
  overlaps: In each of the others, mark two squares that would overlap.
  dotted: "{letters}: the dotted squares would overlap."
  too-few: "{letters}: a cube needs six squares."
keys:
  shapes:
    label: Choices
    help: "Two to four figures, of which just one folds into a cube."
  overlaps:
    label: Mark the overlaps
    help: "The pupil shows why the others do not fold. The hard level has this by default."
problems:
  too-large: "A choice has more than {most} squares, and a cube has only six faces.\nDraw a smaller one."
  none-folds: "None of these folds into a cube.\nChange one to a net, such as .X../XXXX/.X.."
  several-fold: "More than one of these folds into a cube: {letters}.\nKeep one of them, and change the rest."
