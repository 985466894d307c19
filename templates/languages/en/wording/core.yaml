decimal-mark: "."
times: ×
break-after: ""  # a narrow column may break a colour's name after any of these
millimetres: mm
name: Name
names: Names
game: {packing: The packing game, capture: Grid capture}
level: {easy: easy, medium: medium, hard: hard}
layer: {lower: lower layer, upper: upper layer}
