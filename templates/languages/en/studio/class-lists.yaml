class:
  grade: Grade
  board: Board
review:
  put-back: "Print also “{note}”"
  take-off: "Do not print “{note}”"
  doubted: "{n} rows to check are shown first."
  doubted-one: "A row to check is shown first."
  notes: "Notes beside the names are not printed, unless you choose so."
  which-reading: "Is a row one pupil or two?"
  letters: "If letters look wrong, choose others"
