class:
  grade: Grade
  board: Board
