grid-style:
  lines: [ruudut, viivat]
  dots: [pisteet]
  isometric: [kolmiot, isometrinen]
  isometric-dots: [kolmiopisteet, isometriset pisteet]
  hexagons: [kuusikulmiot]
  millimetre: [millimetripaperi, millimetri]
  coordinates: [koordinaatisto]
orientation: {portrait: [pysty], landscape: [vaaka]}
chart-style:
  hundred: [satataulu]
  number-line: [lukusuora]
  ten-frames: [kymppiruudukot, kymppiruudukko]
  fraction-wall: [murtolukutaulu, murtolukuseinä]
  times-table: [kertotaulu]
chart-fill:
  full: [täysi]
  empty: [tyhjä]
  gaps: [täydennettävä, aukot]
