# Animals: fish, butterfly, whale, dog, cat, giraffe, duck, rabbit, elephant.
version: 1
title: {en: Animals, fi: Eläimet}
figures:
  fish:
    title: {en: Fish, fi: Kala}
    shape: |
      X.XXX.
      XXXXXX
      X.XXX.
  butterfly:
    title: {en: Butterfly, fi: Perhonen}
    shape: |
      XX.XX
      XXXXX
      XXXXX
      XX.XX
  whale:
    title: {en: Whale, fi: Valas}
    shape: |
      .XXX..X
      XXXXX.X
      XXXXXXX
      XXXXXX.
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
      X...X
      XXXXX
      XXXXX
      XXXXX
      .XXX.
  giraffe:
    title: {en: Giraffe, fi: Kirahvi}
    shape: |
      XX..
      .X..
      .X..
      .XXX
      .XXX
      .X.X
  duck:
    title: {en: Duck, fi: Ankka}
    shape: |
      .XX...
      XXX...
      .XX..X
      .XXXXX
      .XXXXX
      ..XXX.
  rabbit:
    title: {en: Rabbit, fi: Jänis}
    shape: |
      .X.X.
      .X.X.
      XXXXX
      XXXXX
      XXXXX
      .XXX.
  elephant:
    title: {en: Elephant, fi: Norsu}
    shape: |
      .XXXXX.
      XXXXXXX
      XXXXXXX
      X.XXXXX
      X.XX.XX
      ..XX.XX
