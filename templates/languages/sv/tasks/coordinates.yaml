name: [koordinater]
wording:
  prompt: Märk ut punkterna och bind ihop dem i ordning till en sluten figur. Hur stor är arean?
  read: Skriv hörnens koordinater. Hur stor är figurens area?
  point: "({x}, {y})"
  caption: Area
  unit: rutor
keys:
  points:
    label: Hörn
    help: "Varje hörns x och y, i ordning runt figuren."
  figure:
    label: Typ av figur
    help: "Som standard följer den nivån."
  negatives:
    label: Negativa koordinater
    help: "Koordinatsystemet har alla fyra kvadranter."
  plotted:
    label: Figuren är färdigritad
    help: "Eleven läser av hörnens koordinater."
problems:
  too-many: "En figur kan ha högst {most} hörn.\nTa bort ett."
  no-area: "Punkterna ligger på en linje, så de bildar ingen figur.\nFlytta en av dem från linjen."
  sides-cross: "I den här ordningen korsar eller rör sidorna varandra.\nAnge varje hörn en gång, i ordning runt figuren."
