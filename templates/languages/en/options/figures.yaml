figure:
  label: Figure
  help: "A figure with more than a shape."
  keys:
    shape:
      label: Shape
      help: "A drawing, or the name of a figure."
    title:
      label: Title
      help: "Printed above the figure. `{en: Boat, fi: Vene}` follows the language."
    color:
      label: Color
      help: "The figure is filled with a light tint of it."
    mirror:
      label: Mirror
      help: "Swap left and right. This is done before turning."
    turn:
      label: Turn
      help: "Degrees clockwise."
set-file:
  label: Set file
  help: "A file of figures for `set`."
  keys:
    version:
      label: Version
      help: "The format of this file."
    title:
      label: Title
      help: "Printed on the board."
    figures:
      label: Figures
      help: "The figures, in the order of their letters."
