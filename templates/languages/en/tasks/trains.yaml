name: [How many rows]
wording:
  prompt: How many different rows of length {n} can you make from these colours?
  note: Use a colour as often as you like, or not at all. A different order is a different row.
  unit: rows
  answer: "{n} rows"
  answer-one: "{n} row"
  working: "Each set of rods, and how many orders it has: {sum}"
  draw-rows: Draw one row in each frame. Some frames stay empty.
  draw-sets: Draw each set of rods in a frame, and write how many orders it has.
keys:
  whole:
    label: Length of a row
    help: "In squares."
  lengths:
    label: Rods
    help: "The length of each colour that may be used."
problems:
  color-twice: "One length is there twice.\nGive each once: the pupil may use it as often as they like."
  no-row: "These rods make no row of length {whole}.\nChange the length, or add a shorter rod."
  too-many-rows: "These rows are made of {sets} different sets of rods, and the task has room for {most}.\nMake the row shorter, or give fewer or longer rods."
