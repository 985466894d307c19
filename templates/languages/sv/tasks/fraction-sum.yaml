name: ["addera och subtrahera bråk"]
wording:
  prompt: "Räkna ut. Måla svaret på den sista remsan."
  drill: "Räkna ut."
keys:
  fractions:
    label: "Bråk"
    help: "Två till fyra. Ett som subtraheras har ett minus, som i 3/4, -1/4."
  operation:
    label: "Räknesätt"
    help: "Som standard turas addition och subtraktion om. Med båda blir det tre bråk."
  relation:
    label: "Typ av nämnare"
    help: "Samma, den ena en multipel av den andra, eller båda ska förlängas."
problems:
  below-zero: "Det här går under noll, vilket remsorna inte kan visa.\nBörja med det största bråket och subtrahera inte mer än det som finns."
  too-large: "Svaret är {sum}, men remsorna visar högst {most} hela.\nAnge mindre bråk."
  too-fine: "Den gemensamma nämnaren är {common}, men den får vara högst {most}.\nAnge nämnare med gemensamma faktorer."
