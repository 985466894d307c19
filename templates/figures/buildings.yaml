# Buildings: bridge, cottage, castle, barn, factory, school, lighthouse, tower.
version: 1
title: {en: Buildings, fi: Rakennukset}
figures:
  bridge:
    title: {en: Bridge, fi: Silta}
    shape: |
      XXXXXX
      XX..XX
      X....X
  cottage:
    title: {en: Cottage, fi: Mökki}
    shape: |
      ..X.X
      .XXXX
      XXXXX
      XXXXX
  castle:
    title: {en: Castle, fi: Linna}
    shape: |
      X.X.X.X
      XXXXXXX
      XXXXXXX
      XXX.XXX
  barn:
    title: {en: Barn, fi: Lato}
    shape: |
      .XXX.
      XXXXX
      XXXXX
      XX.XX
      XX.XX
  factory:
    title: {en: Factory, fi: Tehdas}
    shape: |
      X.X....
      X.X....
      XXXXXXX
      XXXXXXX
      XXXXXXX
  school:
    title: {en: School, fi: Koulu}
    shape: |
      ..XXX..
      XXXXXXX
      XXXXXXX
      XXXXXXX
      XXX.XXX
  lighthouse:
    title: {en: Lighthouse, fi: Majakka}
    shape: |
      .X.
      XXX
      .X.
      XXX
      XXX
      XXX
  tower:
    title: {en: Tower, fi: Torni}
    shape: |
      X.X.X
      XXXXX
      .XXX.
      .XXX.
      .XXX.
      .XXX.
