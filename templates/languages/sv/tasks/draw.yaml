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
