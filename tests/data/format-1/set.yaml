version: 1
title: {en: Own, fi: Omat}
figures:
  boat: {shape: XXXXXXX/.XXXXX., title: Vene, color: blue}
  hook: {shape: .X/.X/XX, mirror: true, turn: 90}
  square: |
    XXX
    XXX
    XXX
