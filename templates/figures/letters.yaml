# Block letters: L, T, F, S, P, U, C, H, O.
version: 1
title: {en: Letters, fi: Kirjaimet}
figures:
  letter-l:
    shape: |
      XX..
      XX..
      XXXX
      XXXX
  letter-t:
    shape: |
      XXXXX
      XXXXX
      ..X..
      ..X..
      ..X..
  letter-f:
    shape: |
      XXXXX
      XX...
      XXXX.
      XX...
      XX...
  letter-s:
    shape: |
      XXXX
      XX..
      XXXX
      ..XX
      XXXX
  letter-p:
    shape: |
      XXXXX
      XX..X
      XXXXX
      XX...
      XX...
  letter-u:
    shape: |
      XX.XX
      XX.XX
      XX.XX
      XXXXX
      .XXX.
  letter-c:
    shape: |
      XXXXX
      XXXXX
      XX...
      XX...
      XXXXX
      XXXXX
  letter-h:
    shape: |
      XX..XX
      XX..XX
      XXXXXX
      XXXXXX
      XX..XX
      XX..XX
  letter-o:
    shape: |
      XXXXXX
      XXXXXX
      XX..XX
      XX..XX
      XXXXXX
      XXXXXX
