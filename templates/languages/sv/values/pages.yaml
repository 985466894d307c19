grid-style:
  lines: [rutor, linjer]
  dots: [prickar]
  isometric: [trianglar, isometrisk]
  isometric-dots: [isometriska prickar]
  hexagons: [sexhörningar]
  millimetre: [millimeterpapper]
  coordinates: [koordinatsystem]
orientation: {portrait: [stående], landscape: [liggande]}
chart-style:
  hundred: [hundraruta, hundratavla]
  number-line: [tallinje]
  ten-frames: [tiorutor, tioruta]
  fraction-wall: [bråktavla, bråkplank]
  times-table: [multiplikationstabell]
chart-fill:
  full: [ifylld]
  empty: [tom]
  gaps: [med luckor, luckor]
