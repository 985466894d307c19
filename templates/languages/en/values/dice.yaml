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
dice: {packing: [The packing dice], ordinary: [An ordinary die], capture: [The dice of grid capture], special: [Grid capture's special dice]}
dice-style: {net: [Cut and fold, nets], stickers: [Stickers, sticker], spinner: [Spinner, spinners]}
marks: {pips: [Pips, dots], numerals: [Numerals, numbers]}
rod-lengths: {game: [The five of the game], all: [All ten, ten]}
mode:
  exact-skip: [Exact hit]
  exact-lose: [Miss and you lose]
  exact-stranded: [Mind the dead end]
  overshoot: [Over the line]
  overshoot-if-room: [Over if there is room]
  territory: [Territory]
  territory-chain: [Territory with a chain]
