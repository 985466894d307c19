name: [How many rows]
wording:
  prompt: How many different rows of length {n} can you make from these colours?
  prompt-cm: How many different rows {n} cm long can you make from these colours?
  note: Use a colour as often as you like, or not at all. A different order is a different row.
  unit: rows
  answer: "{n} rows"
  answer-one: "{n} row"
  working: "Each set of rods, and how many orders it has: {sum}"
