figure:
  label: Figure
  help: A figure with more than a shape.
  keys:
    shape: {label: Shape, help: "A drawing, or the name of a figure."}
    title: {label: Name, help: "Printed with the figure. `{en: Boat, fi: Vene}` follows the language."}
    color: {label: Colour, help: The figure is filled with a light tint of it.}
    details: {label: Details, help: "Light marks such as `eye 4.5 1.5`, placed in squares across and down. `[]` leaves out a shipped figure's own."}
    mirror: {label: Mirror, help: Swap left and right. This is done before turning.}
    turn: {label: Turn, help: Degrees clockwise.}
set-file:
  label: Figure set
  help: "A file of figures for `set`."
  keys:
    version: {label: Format, help: The format of this file.}
    title: {label: Title, help: Printed on the board.}
    figures: {label: Figures, help: "The figures, in the order of their letters."}
