# Vehicles: car, bus, truck, train, sailboat, rocket, balloon, tractor.
version: 1
figures:
  car:
    shape: |
      .XXXX.
      XXXXXX
      XXXXXX
    details:
      - pale 1.15 0.85 1.15 0.85 1.6 0.15 2.85 0.15 2.85 0.15 2.85 0.85 2.85 0.85
      - pale 4.85 0.85 4.85 0.85 4.4 0.15 3.15 0.15 3.15 0.15 3.15 0.85 3.15 0.85
      - wheel 1.3 2.3 0.6
      - wheel 4.7 2.3 0.6
      - ring 5.65 1.4 0.17
      - line 3.25 1.35 3.65 1.35
  bus:
    shape: |
      XXXXXXX
      XXXXXXX
      XXXXXXX
      .X...X.
    details:
      - box 0.2 0.25 0.6 1.1
      - box 1.2 0.25 0.6 1.1
      - box 2.2 0.25 0.6 1.1
      - box 3.2 0.25 0.6 1.1
      - box 4.2 0.25 0.6 1.1
      - box 5.2 0.25 0.6 2.5
      - box 6.2 0.25 0.6 1.1
      - patch 0.1 2.25 4.85 2.25 4.85 2.5 0.1 2.5
      - ring 6.65 2.45 0.17
      - wheel 1.5 3.5
      - wheel 5.5 3.5
  truck:
    shape: |
      XXXXX..
      XXXXXXX
      XXXXXXX
      .X...X.
    details:
      - patch 0.25 0.25 4.7 0.25 4.7 2.35 0.25 2.35
      - box 5.3 1.2 1.4 0.6
      - ring 6.65 2.5 0.17
      - line 5.3 2.3 5.7 2.3
      - wheel 1.5 3.5
      - wheel 5.5 3.5
  train:
    shape: |
      XXX..X.
      XXXXXXX
      XXXXXXX
      XXXXXXX
    details:
      - patch 0.1 0.15 2.9 0.15 2.9 0.45 0.1 0.45
      - box 0.6 0.7 1.8 0.9
      - patch 5.15 0.15 5.85 0.15 5.65 0.9 5.35 0.9
      - ring 6.65 1.6 0.2
      - wheel 1.5 2.95 0.9
      - wheel 3.9 3.35 0.55
      - wheel 5.6 3.35 0.55
      - line 1.5 3.35 5.6 3.35
  sailboat:
    shape: |
      ..X...
      ..XX..
      ..XXX.
      XXXXXX
      .XXXX.
    details:
      - line 2.2 0.15 2.2 3.25
      - pale 2.35 0.4 2.35 0.4 4.65 2.8 4.65 2.8 2.35 2.8 2.35 2.8
      - patch 0.3 3.25 5.7 3.25 4.4 4.75 1.6 4.75
      - ring 1.5 3.62 0.18
      - ring 2.5 3.62 0.18
      - ring 3.5 3.62 0.18
      - ring 4.5 3.62 0.18
  rocket:
    shape: |
      ..X..
      .XXX.
      .XXX.
      .XXX.
      XXXXX
      X...X
    details:
      - patch 2.5 0.12 3.3 1.65 1.7 1.65
      - wheel 2.5 2.6 0.62
      - patch 0.9 4.15 0.9 5 0.15 5.8 0.15 4.8
      - patch 4.1 4.15 4.1 5 4.85 5.8 4.85 4.8
      - line 1.1 4.35 3.9 4.35
      - line 1.7 4.55 1.95 4.85 2.25 4.55 2.5 4.9 2.75 4.55 3.05 4.85 3.3 4.55
  balloon:
    shape: |
      .XXX.
      XXXXX
      XXXXX
      .XXX.
      ..X..
      ..X..
    details:
      - curve 2.3 3.9 0.5 2.4 1 1.1 1.6 0.15 2.5 0.15
      - curve 2.7 3.9 4.5 2.4 4 1.1 3.4 0.15 2.5 0.15
      - blob 2.5 0.15 2.5 0.15 3.5 1.6 2.5 3.9 2.5 3.9 1.5 1.6
      - line 2.25 3.9 2.25 5.25
      - line 2.75 3.9 2.75 5.25
      - patch 2.12 5.25 2.88 5.25 2.78 5.85 2.22 5.85
  tractor:
    shape: |
      XXX...
      XXX.X.
      XXXXXX
      XXXXXX
      XXXXXX
    details:
      - box 0.4 0.3 2.2 1.4
      - patch 4.35 1.15 4.65 1.15 4.65 1.95 4.35 1.95
      - wheel 1.6 3.55 1.3
      - wheel 4.8 4.15 0.72
      - line 3.4 2.35 3.4 2.8
      - line 3.7 2.35 3.7 2.8
      - ring 5.62 2.5 0.18
