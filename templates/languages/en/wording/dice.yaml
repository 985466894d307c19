color:
  white: white
  pink: pink
  light-blue: light blue
  red: red
  yellow: yellow
  light-green: light green
  purple: purple
  black: black
  dark-red: dark red
  dark-blue: dark blue
  dark-green: dark green
  orange: orange
  brown: brown
  blue: blue

dice:
  title: Dice
  stickers-title: Dice stickers
  net: Cut along the solid line and fold along the dashes. Glue each tab under the edge that has its number.
  stickers: Cut out the squares. Stick the first opposite the last, and the second opposite the fifth.
rods:
  title: Rods
  lead: Cut out the rods. One set is enough for any throw of one player.
