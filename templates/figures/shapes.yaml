# Plain shapes: plus, frame, rectangle, hourglass, stairs, heart, arrow, circle, square.
version: 1
title: {en: Shapes, fi: Muodot}
figures:
  plus:
    title: {en: Plus, fi: Risti}
    shape: |
      .XX.
      XXXX
      XXXX
      .XX.
  frame:
    title: {en: Frame, fi: Kehys}
    shape: |
      XXXXXX
      X....X
      X....X
      XXXXXX
  rectangle:
    title: {en: Rectangle, fi: Suorakulmio}
    shape: |
      XXXXXX
      XXXXXX
      XXXXXX
      XXXXXX
      XXXXXX
  hourglass:
    title: {en: Hourglass, fi: Tiimalasi}
    shape: |
      XXXXX
      .XXX.
      ..X..
      .XXX.
      XXXXX
  stairs:
    title: {en: Stairs, fi: Portaat}
    shape: |
      X.....
      XX....
      XXX...
      XXXX..
      XXXXX.
      XXXXXX
  heart:
    title: {en: Heart, fi: Sydän}
    shape: |
      .XX.XX.
      XXXXXXX
      XXXXXXX
      .XXXXX.
      ..XXX..
      ...X...
  arrow:
    title: {en: Arrow, fi: Nuoli}
    shape: |
      ...X..
      XXXXX.
      XXXXXX
      XXXXX.
      ...X..
  circle:
    title: {en: Circle, fi: Ympyrä}
    shape: |
      .XXXX.
      XXXXXX
      XXXXXX
      XXXXXX
      XXXXXX
      .XXXX.
  square:
    title: {en: Square, fi: Neliö}
    shape: |
      XXXXXX
      XXXXXX
      XXXXXX
      XXXXXX
      XXXXXX
      XXXXXX
