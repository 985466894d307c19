# Animals: fish, dog, cat, turtle, whale, giraffe, butterfly, elephant.
version: 1
title: {en: Animals, fi: Eläimet}
figures:
  fish:
    title: {en: Fish, fi: Kala}
    shape: |
      X.XXX.
      XXXXXX
      X.XXX.
  dog:
    title: {en: Dog, fi: Koira}
    shape: |
      .X....
      XX...X
      .XXXXX
      .XXXXX
      .X...X
  cat:
    title: {en: Cat, fi: Kissa}
    shape: |
      X.X..
      XXX..
      XXX.X
      .XX.X
      .XXXX
      .XXXX
  turtle:
    title: {en: Turtle, fi: Kilpikonna}
    shape: |
      ..XXX..
      .XXXXXX
      XXXXXXX
      .X...X.
  whale:
    title: {en: Whale, fi: Valas}
    shape: |
      .XXX..X
      XXXXX.X
      XXXXXXX
      XXXXXX.
  giraffe:
    title: {en: Giraffe, fi: Kirahvi}
    shape: |
      XX..
      .X..
      .X..
      .XXX
      .XXX
      .X.X
  butterfly:
    title: {en: Butterfly, fi: Perhonen}
    shape: |
      XX...XX
      XXX.XXX
      XXXXXXX
      .XXXXX.
      .XX.XX.
  elephant:
    title: {en: Elephant, fi: Norsu}
    shape: |
      .XXXXX.
      XXXXXXX
      XXXXXXX
      X.XXXXX
      X.XX.XX
      ..XX.XX
