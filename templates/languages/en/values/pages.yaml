grid-style:
  lines: [Squares]
  dots: [Dots]
  isometric: [Triangles]
  isometric-dots: [Isometric dots]
  hexagons: [Hexagons]
  millimetre: [Millimetre, millimeter]
  coordinates: [Coordinates]
orientation: {portrait: [Portrait], landscape: [Landscape]}
chart-style:
  hundred: [Hundred chart]
  number-line: [Number line]
  ten-frames: [Ten-frames]
  fraction-wall: [Fraction wall]
  times-table: [Times table]
chart-fill:
  full: [Full]
  empty: [Empty]
  gaps: [With gaps]
