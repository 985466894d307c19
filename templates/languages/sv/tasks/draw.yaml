name: [rita en figur, rita]
wording:
  area: Rita en figur med {n} rutor.
  area-cm: Rita en figur med arean {n} cm².
  both: Rita en figur med {n} rutor och omkretsen {perimeter}.
  both-cm: Rita en figur med arean {n} cm² och omkretsen {perimeter} cm.
  same-area-cm: Rita en figur med lika många rutor men med omkretsen {n} cm.
  same-area: Rita en figur med lika många rutor men med omkretsen {n}.
  answer: Till exempel
  area-working: "Area: {sum}."
  perimeter-working: "Omkrets: {sum}."
  another: Rita en annan figur med lika många rutor.
  rectangle: Rita en rektangel med lika många rutor som figuren.
  with-perimeter: omkrets {length}
  as-rectangle: en rektangel
keys:
  area:
    label: Area
    help: "I rutor."
  perimeter:
    label: Omkrets
    help: "I rutsidor. Uppgiften behöver inte ha någon."
  model:
    label: Avbildad figur
    help: "Eleven räknar rutorna och ritar en annan figur med samma area."
problems:
  model-differs: "Den avbildade figuren har {squares} rutor, men arean är {area}.\nGör dem lika, eller lämna arean tom."
  model-too-small: "Ingen annan figur har så få rutor.\nGe den minst tre rutor."
  odd-perimeter: "En figur av rutor har alltid en jämn omkrets.\nÖka eller minska den med ett."
  no-such-figure: "En figur med arean {area} har en omkrets från {least} till {most}.\nVälj en sådan omkrets, eller en annan area."
  same-perimeter: "Den avbildade figuren har redan omkretsen {perimeter}, så eleven kunde rita av den.\nVälj en annan omkrets."
