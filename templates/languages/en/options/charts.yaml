chart:
  label: Number charts
  help: "A hundred chart, a number line, ten-frames, a fraction wall or a times table: full, empty or with gaps."
  keys:
    style:
      label: Chart
      help: "The number line and the fraction wall are at the scale of the rods."
    range:
      label: Numbers
      help: "The first and the last number, such as 0-20; on a fraction wall, the denominators. A single number is the last."
    fill:
      label: Filling
      help: "With gaps, each copy has its own, and the key has the answers."
    gaps:
      label: Number of gaps
      help: "By default a third of the numbers, every ten-frame, or half the rows of a fraction wall."
    label-every:
      label: Numbers on the line
      help: "Numbers only every Nth mark of a number line, such as every 5th."
    whole:
      label: Length of the whole
      help: "In centimetres, with one fraction wall for each length. By default 12, 10 and 8, or with a range 12."
    orientation:
      label: Way of the paper
      help: "By default a number line and a long fraction wall lie along the paper."
grid:
  keys:
    quadrants:
      label: Quadrants
      help: "For coordinates: 1 has no negative numbers, and 4 has the origin in the middle."
    x-range:
      label: Numbers on the x-axis
      help: "For coordinates, such as 0-10 or -5 to 5. By default as many as fit."
    y-range:
      label: Numbers on the y-axis
      help: "For coordinates, such as 0-10 or -5 to 5. By default as many as fit."
ready:
  maths-paper:
    label: Maths paper
    help: "A hundred chart, a number line, ten-frames, fraction walls and a times table."
