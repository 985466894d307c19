name: [montako jonoa, jonot, junat]
wording:
  prompt: Jonon pituus on {n}. Montako erilaista jonoa saat näistä väreistä?
  note: Samaa väriä saa käyttää monta kertaa, eikä kaikkia tarvitse käyttää. Eri järjestys on eri jono.
  unit: jonoa
  answer: "{n} jonoa"
  answer-one: "{n} jono"
  working: "Sauvat ja niiden järjestysten määrä: {sum}"
  draw-rows: Piirrä yksi jono kuhunkin kehykseen. Kehyksiä jää yli.
  draw-sets: Piirrä kukin sauvayhdistelmä kehykseen ja merkitse, montako järjestystä sillä on.
keys:
  whole:
    label: Jonon pituus
    help: "Ruutuina."
  lengths:
    label: Sauvat
    help: "Käytettävien värien pituudet."
problems:
  color-twice: "Sama pituus on kahdesti.\nAnna kukin kerran: oppilas saa käyttää sitä monta kertaa."
  no-row: "Näistä sauvoista ei saa jonoa, jonka pituus on {whole}.\nMuuta pituutta tai lisää lyhyempi sauva."
  too-many-rows: "Näihin jonoihin tarvitaan {sets} eri sauvayhdistelmää, mutta tehtävään mahtuu {most}.\nLyhennä jonoa tai anna vähemmän tai pidempiä sauvoja."
