class:
  grade: Luokka-aste
  board: Pelialusta
review:
  put-back: "Tulosta myös ”{note}”"
  take-off: "Älä tulosta merkintää ”{note}”"
  doubted: "{n} tarkistettavaa riviä näkyy ensimmäisinä."
  doubted-one: "Tarkistettava rivi näkyy ensimmäisenä."
  notes: "Nimien vieressä olevia merkintöjä ei tulosteta, ellet valitse niin."
  which-reading: "Onko rivillä yksi oppilas vai kaksi?"
  letters: "Jos kirjaimet näyttävät vääriltä, valitse toiset"
