name: [räkna poängen, poäng]
wording:
  prompt: Hur många poäng ger den här packningen? Visa hur du räknar.
  caption: Poäng
  white-rod: vit stav
  empty-square: tom ruta
keys:
  layers:
    label: Lager
    help: "Ett eller två."
  left:
    label: Blir över
    help: "Volymen av stavarna som blir utanför. Annars så liten som möjligt."
problems:
  cannot-leave: "Inga av de här stavarna har tillsammans volymen {left}.\nÄndra det som blir över, eller lämna det tomt."
  no-such-packing: "Ingen packning av stavarna i figuren lämnar exakt {left} över. Den fullaste lämnar {least}.\nÄndra det som blir över, eller lämna det tomt."
  one-layer: "Nybörjarpoängen har bara ett lager.\nAnge ett lager, eller välj den vanliga poängräkningen."
  too-few-rods: "Två lager kräver minst två stavar i figuren.\nAnge ett lager, eller fler stavar som ryms."
