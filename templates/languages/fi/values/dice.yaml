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
dice:
  packing: [Pakkauspelin nopat, pakkauspeli]
  ordinary: [Tavallinen noppa, tavallinen]
  capture: [Ruutuvaltausten nopat, ruutuvaltaukset]
  special: [Ruutuvaltausten erikoisnopat, erikoisnopat]
dice-style: {net: [Taiteltava], stickers: [Tarrat], spinner: [Onnenpyörä, onnenpyörät, hyrrä]}
marks: {pips: [Silmät], numerals: [Numerot]}
rod-lengths: {game: [Pelin viisi sauvaa, peli], all: [Kaikki kymmenen, kaikki]}
mode:
  exact-skip: [Tasan osuminen]
  exact-lose: [Hudista häviät]
  exact-stranded: [Varo umpikujaa]
  overshoot: [Ylitys sallittu]
  overshoot-if-room: [Ylitys jos mahtuu]
  territory: [Aluevaltaus]
  territory-chain: [Strateginen aluevaltaus]
