grid:
  hexagon: Hexagons with sides of {size}.
chart:
  title:
    hundred: Hundred chart
    numbers: Number chart
    number-line: Number line
    ten-frames: Ten-frames
    fraction-wall: Fraction wall
    times-table: Times table
  prompt:
    hundred: Write the missing numbers.
    number-line: Write the missing numbers in the boxes.
    ten-frames: Write the number, or draw the counters.
    fraction-wall: Write in each empty part what fraction of the whole it is.
    times-table: Multiply, and write the missing products.
  whole: 1 whole = {length} cm
  counters: "{n} counters"
  counters-one: "{n} counter"
  copy: Sheet {n}
