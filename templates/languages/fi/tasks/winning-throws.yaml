name: [voittavat heitot]
wording:
  exact: Omalla puolellasi on jäljellä vain tyhjät ruudut. Ne pitää täyttää tasan. Millä heitoilla voitat nyt?
  overshoot: Omalla puolellasi on jäljellä vain tyhjät ruudut. Keskiviivan saa ylittää. Millä heitoilla voitat nyt?
  line: keskiviiva
  order: "Heität näitä kahta noppaa. {first} + {second} ja {second} + {first} ovat kaksi eri tapaa."
  every-pair: Heität näitä kahta noppaa. Jokainen tahkopari on oma tapansa.
  sums: Voittavat summat
  chance: Tapoja heittää ne
  of: / {n}
  working: "Vapaita ruutuja {free}. Voittavat summat: {sums}. Tapoja {ways}."
