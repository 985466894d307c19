# Buildings: pyramid, cottage, church, school, castle, tower, lighthouse, factory.
version: 1
title: {en: Buildings, fi: Rakennukset}
figures:
  pyramid:
    title: {en: Pyramid, fi: Pyramidi}
    shape: |
      ..XX..
      .XXXX.
      XXXXXX
  cottage:
    title: {en: Cottage, fi: Mökki}
    shape: |
      .XX.
      XXXX
      XXXX
      XXXX
  church:
    title: {en: Church, fi: Kirkko}
    shape: |
      X....
      X....
      XXXX.
      XXXXX
      XXXXX
  school:
    title: {en: School, fi: Koulu}
    shape: |
      ...X...
      .XXXXX.
      XXXXXXX
      XXXXXXX
      XXX.XXX
  castle:
    title: {en: Castle, fi: Linna}
    shape: |
      XX...XX
      XX.X.XX
      XXXXXXX
      XXXXXXX
      XXX.XXX
  tower:
    title: {en: Tower, fi: Torni}
    shape: |
      X.X
      XXX
      XXX
      XXX
      XXX
      XXX
  lighthouse:
    title: {en: Lighthouse, fi: Majakka}
    shape: |
      ..X..
      .XXX.
      .XXX.
      .XXX.
      .XXX.
      XXXXX
  factory:
    title: {en: Factory, fi: Tehdas}
    shape: |
      .....X
      .....X
      X.X.XX
      XXXXXX
      XXXXXX
      XXXXXX
