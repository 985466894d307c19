# Block letters from A to I: each figure is its own letter.
version: 1
figures:
  letter-a:
    shape: |
      XXX
      X.X
      XXX
      X.X
      X.X
  letter-b:
    shape: |
      XXXXX.
      XX..XX
      XXXXX.
      XX..XX
      XXXXX.
  letter-c:
    shape: |
      XXXXX
      XXXXX
      XX...
      XX...
      XXXXX
      XXXXX
  letter-d:
    shape: |
      XXXXX.
      XXXXXX
      XX..XX
      XX..XX
      XXXXXX
      XXXXX.
  letter-e:
    shape: |
      XXXX
      XX..
      XXXX
      XX..
      XXXX
  letter-f:
    shape: |
      XXXXX
      XX...
      XXXX.
      XX...
      XX...
  letter-g:
    shape: |
      XXXXX
      XX...
      XX.XX
      XX..X
      XXXXX
  letter-h:
    shape: |
      XX..XX
      XX..XX
      XXXXXX
      XXXXXX
      XX..XX
      XX..XX
  letter-i:
    shape: |
      XXXX
      .XX.
      .XX.
      .XX.
      XXXX
