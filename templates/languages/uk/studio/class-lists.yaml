class:
  grade: Клас
  board: Поле
