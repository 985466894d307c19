board:
  label: Game board
  help: "A player's board for the packing game: lettered figures at true size."
  keys:
    figures:
      label: Your own figures
      help: "Your own drawings, or ready figures by name. They are lettered A, B, C… in this order."
    set:
      label: Ready-made figures
      help: "A shipped set or your own file. Several are dealt in turn."
    generate:
      label: New figures on each board
      help: "Make up this many figures. Every copy is a different, equally good board."
    level:
      label: Difficulty
      help: "How hard the made-up figures are to pack."
    balance:
      label: Make it fair
      help: "Keep your figures, and add as few as it takes to make the board as good as the others, or as the ready-made sets."
    areas:
      label: Areas of the new figures
      help: "By default what suits the dice: 12-36 in the standard game."
    holes:
      label: Allow holes
      help: "Let the made-up figures have holes."
    cell:
      label: Size of a square
      help: "Real rods need 10mm."
    show-area:
      label: Show the areas
      help: "Print each figure's area beside its letter."
    inner-grid:
      label: Show the squares
      help: "Draw the squares inside the figures."
design-sheet:
  label: Design a figure
  help: "A sheet on which a pupil designs a figure at true size, for the class's own board."
  keys:
    areas:
      label: Squares in the figure
      help: "The least and the most. By default what suits the dice: 12-36 in the standard game."
    columns:
      label: Width of the frame
      help: "In squares. By default a width at which the figures go together on a board."
    rows:
      label: Height of the frame
      help: "In squares. By default a height at which the figures go together on a board."
ready:
  board:
    label: Your own board
    help: "A board with figures that you draw yourself."
  fair-boards:
    label: A board for each pupil
    help: "A different board for each pupil, all equally good, and score sheets that know them."
  first-lesson:
    label: First lesson
    help: "The packing game for ages 6–8: small dice and figures, and no minus points."
  design-sheet:
    label: Design a figure
    help: "Each pupil designs a figure for next week's board."
