class:
  grade: Årskurs
  board: Spelplan
