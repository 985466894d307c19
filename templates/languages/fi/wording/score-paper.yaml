check:
  title: Tarkista kaverin pisteet
  "yes": kyllä
  "no": ei
  all-in: Mahtuivatko kaikki sauvat?
  full: Ovatko käytetyt kerrokset täynnä?
  left-rule: "{penalty} · yli jäänyt tilavuus"
  empty-rule: "Laske tyhjät ruudut: {base} − tyhjät"
  full-rule: "{base} + kuvion pinta-ala"
  costs: Yli jäänyt sauva maksaa
  left: Yli jäänyt tilavuus
  empty: Tyhjiä ruutuja
  volume-1: "Täysi kerros, tilavuus"
  volume-2: "Kaksi täyttä, tilavuus"
  points: Pisteet
  capture-title: Tarkista heitto
  exact: Onko vapaita ruutuja tasan sen verran?
  exact-then: Voitat
  too-big: Onko vapaita ruutuja vähemmän?
  too-big-then: "1a, 1c: vuoro vaihtuu. 1b: häviät. 2a ja mahtuessa 2b: voitat."
  stranding: Jääkö ruutuja, joita ei voi täyttää?
  stranding-then: "1a: vuoro vaihtuu. 1b, 1c: häviät. 2a ja mahtuessa 2b: väritä."
  draw: "Väritä: vapaat − heitto"
  territory: "Tavoissa 3a ja 3b laske väritetyt heitot yhteen: summan pitää olla sama kuin pelaajan ruudut. Enemmän vallannut voittaa."
