# Plain shapes: rectangle, plus, frame, stairs, circle, diamond, heart, square.
version: 1
title: {en: Shapes, fi: Muodot}
figures:
  rectangle:
    title: {en: Rectangle, fi: Suorakulmio}
    shape: |
      XXXXXX
      XXXXXX
      XXXXXX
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
  stairs:
    title: {en: Stairs, fi: Portaat}
    shape: |
      X....
      XX...
      XXX..
      XXXX.
      XXXXX
  circle:
    title: {en: Circle, fi: Ympyrä}
    shape: |
      .XXX.
      XXXXX
      XXXXX
      XXXXX
      .XXX.
  diamond:
    title: {en: Diamond, fi: Timantti}
    shape: |
      ..XX..
      .XXXX.
      XXXXXX
      XXXXXX
      .XXXX.
      ..XX..
  heart:
    title: {en: Heart, fi: Sydän}
    shape: |
      .XX.XX.
      XXXXXXX
      XXXXXXX
      .XXXXX.
      ..XXX..
      ...X...
  square:
    title: {en: Square, fi: Neliö}
    shape: |
      XXXXXX
      XXXXXX
      XXXXXX
      XXXXXX
      XXXXXX
      XXXXXX
