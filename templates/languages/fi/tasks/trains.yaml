name: [montako jonoa, jonot, junat]
wording:
  prompt: Jonon pituus on {n}. Montako erilaista jonoa saat näistä väreistä?
  prompt-cm: Jonon pituus on {n} cm. Montako erilaista jonoa saat näistä väreistä?
  note: Samaa väriä saa käyttää monta kertaa, eikä kaikkia tarvitse käyttää. Eri järjestys on eri jono.
  unit: jonoa
  answer: "{n} jonoa"
  answer-one: "{n} jono"
  working: "Sauvat ja niiden järjestysten määrä: {sum}"
