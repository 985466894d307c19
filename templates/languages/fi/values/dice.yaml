color:
  white: [valkoinen, valkea]
  pink: [vaaleanpunainen, pinkki]
  light-blue: [vaaleansininen]
  red: [punainen]
  yellow: [keltainen]
  light-green: [vaaleanvihreä]
  purple: [violetti, liila, lila]
  orange: [oranssi]
  green: [vihreä]
  blue: [sininen]
  teal: [turkoosi]
  brown: [ruskea]
  grey: [harmaa]
  black: [musta]
  dark-red: [tummanpunainen]
  dark-blue: [tummansininen]
  dark-green: [tummanvihreä]
dice: {packing: [pakkauspeli], ordinary: [tavallinen], capture: [ruutuvaltaukset]}
dice-style: {net: [taiteltava], stickers: [tarrat]}
marks: {pips: [silmät], numerals: [numerot]}
