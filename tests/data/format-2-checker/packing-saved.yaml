version: 1
game: packing
language: en
id: "178w48i1y2hyz2"
saved: "2026-12-31T23:31:52.696Z"
namesakes: []
rounds: 2
scoring: standard
rod-colors: hungarian
players:
  - name: "Aino Esimerkki"
    printed: {number: 2}
    board:
      - "XXX/X.X/XXX/X.X/X.X" # A
      - "XXXXX./XX..XX/XXXXX./XX..XX/XXXXX." # B
      - "XXXXX/XXXXX/XX.../XX.../XXXXX/XXXXX" # C
      - "XXXXX./XXXXXX/XX..XX/XX..XX/XXXXXX/XXXXX." # D
      - "XXXX/XX../XXXX/XX../XXXX" # E
      - "XXXXX/XX.../XXXX./XX.../XX..." # F
      - "XXXXX/XX.../XX.XX/XX..X/XXXXX" # G
      - "XX..XX/XX..XX/XXXXXX/XXXXXX/XX..XX/XX..XX" # H
      - "XXXX/.XX./.XX./.XX./XXXX" # I
    rounds:
      - {round: 1, roll: 6 1 0 0 0, figure: "A", layers: 1, left: 0, claim: 1}
      - {round: 2, roll: 3 0 0 0 0, figure: "B", layers: 1, left: 0, checked: false}
