class:
  grade: Luokka-aste
  board: Pelialusta
