color:
  white: [white]
  pink: [pink]
  light-blue: [light blue]
  red: [red]
  yellow: [yellow]
  light-green: [light green]
  purple: [purple, violet]
  orange: [orange]
  green: [green]
  blue: [blue]
  teal: [teal, turquoise]
  brown: [brown]
  grey: [grey, gray]
  black: [black]
  dark-red: [dark red]
  dark-blue: [dark blue]
  dark-green: [dark green]
dice: {packing: [The packing dice], ordinary: [An ordinary die], capture: [The dice of grid capture]}
dice-style: {net: [Nets, nets], stickers: [Stickers, sticker]}
marks: {pips: [Pips, dots], numerals: [Numerals, numbers]}
