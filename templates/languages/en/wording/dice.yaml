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
  spinners-title: Spinners
  net: Cut along the solid line. Fold along the dashes. Glue the tabs inside.
  parts: Cut and fold. Glue each tab under the edge that has its letter.
  step:
    cut: Cut it out.
    fold: Fold on the dashes.
    glue: Glue the tabs inside.
    match: Glue tab A to edge A.
    close: Close the lid.
  stickers: Cut out the stickers. Stick the first opposite the last, the second opposite the last but one, and so on.
  corner-stickers: On a four-sided die, stick matching numbers round the same corner.
  spinner: Put a paper clip on the middle, and hold it there with the tip of a pencil. Flick the clip. If it stops on a line, flick again.
rods:
  title: Rods
  lead: Cut out the rods. One set is enough for any roll of one player.
  all-lead: Cut out the rods. The number tells you how long each rod is.
