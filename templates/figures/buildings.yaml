# Buildings: pyramid, cottage, church, school, castle, tower, lighthouse, factory.
version: 1
figures:
  pyramid:
    shape: |
      ..XX..
      .XXXX.
      XXXXXX
    details:
      - line 0.3 2.9 3 0.2 5.7 2.9
      - patch 3 0.2 5.7 2.9 4.3 2.9
      - door 2.5 2.5
  cottage:
    shape: |
      .XX.
      XXXX
      XXXX
      XXXX
    details:
      - patch 0.15 1.8 2 0.2 3.85 1.8
      - ring 2 1.2 0.22
      - window 0.5 2.5
      - window 2.5 2.5
      - window 3.5 2.5
      - door 1.5 3.5
  church:
    shape: |
      X....
      X....
      XXXX.
      XXXXX
      XXXXX
    details:
      - line 0.5 0.12 0.5 0.9
      - line 0.25 0.38 0.75 0.38
      - patch 0.12 1.85 0.5 0.9 0.88 1.85
      - ring 0.5 2.5 0.28
      - line 0.5 2.32 0.5 2.5 0.63 2.5
      - patch 1.15 2.2 3.45 2.2 3.9 2.85 1.15 2.85
      - pale 1.25 4.7 1.25 4.7 1.25 3.2 1.75 3.2 1.75 4.7 1.75 4.7
      - pale 2.25 4.7 2.25 4.7 2.25 3.2 2.75 3.2 2.75 4.7 2.75 4.7
      - pale 3.25 4.7 3.25 4.7 3.25 3.2 3.75 3.2 3.75 4.7 3.75 4.7
      - door 0.5 4.5
  school:
    shape: |
      ...X...
      .XXXXX.
      XXXXXXX
      XXXXXXX
      XXX.XXX
    details:
      - ring 3.5 0.5 0.34
      - line 3.5 0.28 3.5 0.5 3.68 0.5
      - box 2.15 1.15 2.7 0.7
      - line 2.45 1.72 2.65 1.28 2.85 1.72
      - line 2.52 1.58 2.78 1.58
      - curve 3.36 1.28 3.85 1.36 3.36 1.49
      - curve 3.36 1.49 3.95 1.62 3.36 1.72
      - line 3.36 1.28 3.36 1.72
      - curve 4.55 1.3 4.2 1.25 4.2 1.75 4.55 1.7
      - window 0.5 2.5
      - window 1.5 2.5
      - window 2.5 2.5
      - window 4.5 2.5
      - window 5.5 2.5
      - window 6.5 2.5
      - window 0.5 3.5
      - window 1.5 3.5
      - window 5.5 3.5
      - window 6.5 3.5
      - door 3.5 3.5
  castle:
    shape: |
      XX...XX
      XX.X.XX
      XXXXXXX
      XXXXXXX
      XXX.XXX
    details:
      - patch 0.15 0.85 1 0.12 1.85 0.85
      - patch 5.15 0.85 6 0.12 6.85 0.85
      - line 3.3 1.9 3.3 1.15
      - patch 3.3 1.15 3.85 1.35 3.3 1.55
      - pale 0.3 2.8 0.3 2.8 0.3 2.15 0.7 2.15 0.7 2.8 0.7 2.8
      - pale 6.3 2.8 6.3 2.8 6.3 2.15 6.7 2.15 6.7 2.8 6.7 2.8
      - pale 1.3 2.8 1.3 2.8 1.3 2.15 1.7 2.15 1.7 2.8 1.7 2.8
      - pale 5.3 2.8 5.3 2.8 5.3 2.15 5.7 2.15 5.7 2.8 5.7 2.8
      - curve 2.6 4.95 2.6 3.3 4.4 3.3 4.4 4.95
  tower:
    shape: |
      X.X
      XXX
      XXX
      XXX
      XXX
      XXX
    details:
      - pale 1.27 2.8 1.27 2.8 1.27 2.1 1.73 2.1 1.73 2.8 1.73 2.8
      - line 0.1 1.4 2.9 1.4
      - box 0.2 3.35 0.55 0.3
      - box 2.25 4.35 0.55 0.3
      - door 1.5 5.5
  lighthouse:
    shape: |
      ..X..
      .XXX.
      .XXX.
      .XXX.
      .XXX.
      XXXXX
    details:
      - patch 2.12 0.85 2.5 0.2 2.88 0.85
      - ring 2.5 1.5 0.33
      - line 1.15 1.2 1.9 1.38
      - line 1.15 1.8 1.9 1.62
      - line 3.85 1.2 3.1 1.38
      - line 3.85 1.8 3.1 1.62
      - patch 1.05 2.7 3.95 2.15 3.95 2.7 1.05 3.25
      - patch 1.05 4.2 3.95 3.65 3.95 4.2 1.05 4.75
      - door 2.5 5.5
      - curve 0.15 5.6 0.5 5.2 0.9 5.75 1.3 5.2 1.8 5.6
      - curve 3.2 5.6 3.7 5.2 4.1 5.75 4.5 5.2 4.85 5.6
  factory:
    shape: |
      .....X
      .....X
      X.X.XX
      XXXXXX
      XXXXXX
      XXXXXX
    details:
      - patch 5.1 0.3 5.9 0.3 5.9 0.6 5.1 0.6
      - patch 5.1 1.3 5.9 1.3 5.9 1.6 5.1 1.6
      - patch 0.15 2.85 0.85 2.2 0.85 2.85
      - patch 2.15 2.85 2.85 2.2 2.85 2.85
      - patch 4.15 2.85 4.85 2.2 4.85 2.85
      - window 0.5 4.5
      - window 1.5 4.5
      - window 2.5 4.5
      - window 3.5 4.5
      - window 4.5 4.5
      - window 5.5 4.5
      - door 1.5 5.5
