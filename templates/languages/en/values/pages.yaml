grid-style: {lines: [Squares], dots: [Dots], isometric: [Triangles]}
orientation: {portrait: [Portrait], landscape: [Landscape]}
