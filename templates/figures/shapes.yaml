# Shapes: rectangle, plus, frame, stairs, circle, diamond, heart, square.
version: 1
figures:
  rectangle:
    shape: |
      XXXXXX
      XXXXXX
      XXXXXX
  plus:
    shape: |
      .XX.
      XXXX
      XXXX
      .XX.
  frame:
    shape: |
      XXXXXX
      X....X
      X....X
      XXXXXX
  stairs:
    shape: |
      X....
      XX...
      XXX..
      XXXX.
      XXXXX
  circle:
    shape: |
      .XXX.
      XXXXX
      XXXXX
      XXXXX
      .XXX.
    details:
      - ring 2.5 2.5 1.75
      - wheel 1.8 1.8 0.18
      - wheel 3.2 1.8 0.18
      - wheel 1.8 3.2 0.18
      - wheel 3.2 3.2 0.18
  diamond:
    shape: |
      ..XX..
      .XXXX.
      XXXXXX
      XXXXXX
      .XXXX.
      ..XX..
    details:
      - line 3 0.3 5.7 3 3 5.7 0.3 3 3 0.3
      - patch 3 1.6 4.4 3 3 4.4 1.6 3
  heart:
    shape: |
      .XX.XX.
      XXXXXXX
      XXXXXXX
      .XXXXX.
      ..XXX..
      ...X...
    details:
      - blob 3.5 4.95 3.5 4.95 1 2.7 1.1 0.5 2.7 0.4 3.2 1.5 3.5 1.8 3.8 1.5 4.3 0.4 5.9 0.5 6 2.7
  square:
    shape: |
      XXXXXX
      XXXXXX
      XXXXXX
      XXXXXX
      XXXXXX
      XXXXXX
