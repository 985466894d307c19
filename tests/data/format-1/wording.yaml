version: 1
name: Oppilas
board:
  title: Lauta {number}
