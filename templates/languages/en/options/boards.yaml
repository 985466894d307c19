board:
  label: Board
  help: "A player's board for the packing game: lettered figures at true size."
  keys:
    figures:
      label: Figures
      help: "Names or shapes, lettered A, B, C… in this order."
    set:
      label: Set
      help: "A shipped set or your own file. Several are dealt in turn."
    generate:
      label: Generate
      help: "Make up this many figures. Every copy is a different, equally good board."
    level:
      label: Level
      help: "How hard generated figures are to pack."
    areas:
      label: Areas
      help: "Of generated figures. By default what suits the dice: 12-36 for the standard ones."
    holes:
      label: Holes
      help: "Let generated figures have holes."
    cell:
      label: Cell
      help: "The side of a cell. Real rods need 10mm."
    show-area:
      label: Show area
      help: "Print each figure's area."
    inner-grid:
      label: Inner grid
      help: "Draw the cells inside the figures."
