color:
  white: [vit, vitt]
  pink: [rosa, ljusröd, skär]
  light-blue: [ljusblå, ljusblått]
  red: [röd, rött]
  yellow: [gul, gult]
  light-green: [ljusgrön, ljusgrönt]
  purple: [violett, lila]
  orange: [orange, brandgul]
  green: [grön, grönt]
  blue: [blå, blått]
  teal: [turkos]
  brown: [brun, brunt]
  grey: [grå, grått]
  black: [svart]
  dark-red: [mörkröd, mörkrött]
  dark-blue: [mörkblå, mörkblått]
  dark-green: [mörkgrön, mörkgrönt]
dice:
  packing: [Packspelets tärningar, packspelet]
  ordinary: [En vanlig tärning, vanlig]
  capture: [Rutkampens tärningar, rutkampen]
  special: [Rutkampens specialtärningar, specialtärningar]
dice-style: {net: [Klipp och vik, vik], stickers: [Klistermärken], spinner: [Lyckohjul, snurra]}
marks: {pips: [Prickar, ögon], numerals: [Siffror]}
rod-lengths: {game: [Spelets fem stavar, spelet], all: [Alla tio, alla]}
mode:
  exact-skip: [Exakt träff]
  exact-lose: [Missa och förlora]
  exact-stranded: [Kör inte fast]
  overshoot: [Över linjen]
  overshoot-if-room: [Över om det ryms]
  territory: [Erövring]
  territory-chain: [Erövring med kedja]
