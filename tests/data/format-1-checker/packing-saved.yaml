version: 1
game: packing
language: en
id: "bpmpkj1pvdm07"
saved: "2026-12-25T07:13:43.516Z"
notes: "Tuesday"
rounds: 4
scoring: standard
rod-colors: hungarian
players:
  - name: "Aino Esimerkki"
    printed: {number: 1}
    board:
      - "X.XXX./XXXXXX/X.XXX." # A
      - ".X..../XX...X/.XXXXX/.XXXXX/.X...X" # B
      - "X.X../XXX../XXX.X/.XX.X/.XXXX/.XXXX" # C
      - "..XXX../.XXXXXX/XXXXXXX/.X...X." # D
      - ".XXX..X/XXXXX.X/XXXXXXX/XXXXXX." # E
      - "XX../.X../.X../.XXX/.XXX/.X.X" # F
      - "XX...XX/XXX.XXX/XXXXXXX/.XXXXX./.XX.XX." # G
      - ".XXXXX./XXXXXXX/XXXXXXX/X.XXXXX/X.XX.XX/..XX.XX" # H
    rounds:
      - {round: 1, roll: 3 2 2 1 1, figure: "E", layers: 1, left: 0, claim: 9}
      - {round: 2, roll: 3 2 2 1 1, figure: "B", layers: 1, left: 9, claim: -18}
  - name: "Eino Esimerkki"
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
      - {round: 1, roll: 1 1 1 1 0, figure: "A", layers: 1, left: 0, claim: 7}
