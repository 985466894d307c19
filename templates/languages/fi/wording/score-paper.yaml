check:
  title: Tarkista kaverin pisteet
  "yes": kyllä
  "no": ei
  all-in: Mahtuivatko kaikki sauvat?
  full: Ovatko kerrokset täynnä?
  perfect: Mahtuivatko kaikki sauvat, ja tuliko kuvio täyteen?
  left-rule: "Jokaisesta yli jääneestä ruudusta saa {penalty} pistettä."
  empty-rule: "Vähennä tyhjät ruudut luvusta {base}."
  full-rule: "Lisää pinta-ala lukuun {base}."
  beginner-rule: "Aloita luvusta {base}. Vähennä tyhjät ruudut ja yli jääneiden sauvojen pituus. Saat aina vähintään 0."
  how-many: Montako ruutua?
  empty: Pisteet tyhjistä ruuduista
  left: Pisteet yli jääneistä
  missed: Tyhjät ja yli jääneet
  volume-1: "Ruutuja: 1 täysi kerros"
  volume-2: "Ruutuja: 2 täyttä kerrosta"
  points: Pisteet
  capture-title: Tarkista heitto
  exact: Täyttyykö oma puolesi tasan?
  exact-then: Voitat!
  too-big: Onko heitto liian suuri?
  too-big-then: "1a, 1c: vuoro vaihtuu. 1b: häviät. 2a: voitat. 2b: voitat, jos mahtuu."
  stranding: Johtaako heitto umpikujaan?
  stranding-then: "1a: vuoro vaihtuu. 1b, 1c: häviät. 2a: piirrä. 2b: piirrä, jos voit ylittää."
  then:
    win: Voitat!
    lose: Häviät.
    pass: Vuoro vaihtuu.
    too-big-or-pass: Jos ylitys mahtuu, voitat. Muuten vuoro vaihtuu.
    too-big-or-lose: Jos ylitys mahtuu, voitat. Muuten häviät.
    stranding-or-pass: Jos ylitys mahtuu, piirrä. Muuten vuoro vaihtuu.
    stranding-or-lose: Jos ylitys mahtuu, piirrä. Muuten häviät.
  draw: Piirrä palikka.
  territory: "Aluevaltauksessa laske piirretyt heitot yhteen. Summa on sama kuin ruutujesi määrä. Enemmän vallannut voittaa."
