version: 1
pupils: [Aino Esimerkki, Eino Esimerkki, Onni Esimerkki, Helmi Esimerkki, Väinö Esimerkki, Aada Esimerkki, Leo Esimerkki, Sofia Esimerkki, Elias Esimerkki, Venla Esimerkki, Oliver Esimerkki, Lilja Esimerkki, Eeli Esimerkki, Olivia Esimerkki, Toivo Esimerkki, Isla Esimerkki, Noel Esimerkki, Ellen Esimerkki, Hugo Esimerkki, Pihla Esimerkki, Otso Esimerkki, Saga Esimerkki, Alvar Esimerkki, Kerttu Esimerkki]
materials:
  - kind: board
    pick: 6
    balance: true
    per: pupil
    figures:
      - {shape: XXXX./XXXXX/XXXXX/XXXXX/XXXXX/XXXX./XXXX., by: Aino}
      - {shape: XX.XX/.XXX./.XXX./XX.XX, by: Eino}
      - {shape: XXX/.X./XXX/XXX/XXX/XXX, by: Onni}
      - {shape: XXXX/XXXX/XXXX/XX.., by: Helmi}
      - {shape: .XX..X/XXX.XX/.XXXXX/XXXXXX/XXXXX./XX.XXX/X..XX., by: Väinö}
      - {shape: ..XXX../XXXXXXX/.XXXXX./XXXXXXX/X.XXX.X, by: Aada}
      - {shape: XXXXX/XXXXX/XXXXX/.XXX./.XXX./.XXX., by: Leo}
      - {shape: XXXX/XXXX/XXXX/XXXX/XXXX, by: Sofia}
      - {shape: X..X..X/XX.X.XX/XXXXXXX/XXXXXXX, by: Elias}
      - {shape: X.X/XXX/XXX/XXX/XXX/XXX, by: Venla}
      - {shape: .XX./XXXX/XXXX/XXXX/XXXX, by: Oliver}
      - {shape: X.X.X/XXXXX/XXXXX/XXXXX/.XXX., by: Lilja}
      - {shape: XXXX./XXXX./XXXXX/XXXXX/XXX../XXX.., by: Eeli}
      - {shape: XXX./XXXX/XXXX/.XX., by: Olivia}
      - {shape: XXXXXX/XXXXXX/..XX../X.XX.X/XXXXXX/XXXXXX/XXXXXX, by: Toivo}
      - {shape: XXXX/XXXX/XXXX, by: Isla}
      - {shape: ..XX../XXXXXX/.XXXX./.XXXX./.XXXX./XXXXXX/..XX.., by: Noel}
      - {shape: .XXXXX./XXXXXXX/XXXXXXX/XXXXXXX/X.X.X.X, by: Ellen}
      - {shape: ..XXXX/..XXXX/XXXXXX/XXXXXX/XXXXXX/XXXXXX, by: Hugo}
      - {shape: XXXXX/XXXXX/.XXXX, by: Pihla}
      - {shape: XXXXXXX/XXXXXXX/.XXXXX., by: Otso}
      - {shape: XX..XX/XXXXXX/XXXXXX/XXXXXX, by: Saga}
      - {shape: XX.XX/XXXXX/XXXXX/.XXX./XXXXX/X...X, by: Alvar}
      - {shape: .XX../XXXX./XXXXX/XXXXX/XXXX., by: Kerttu}
