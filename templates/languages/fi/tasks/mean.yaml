name: [keskiarvo]
wording:
  prompt: Tasaa rivit yhtä pitkiksi. Tämä pituus on niiden keskiarvo.
  prompt-young: Tasaa rivit yhtä pitkiksi. Kuinka pitkiä niistä tulee?
  drill: Tasaa pituudet. Mikä on niiden keskiarvo?
  bare: Laske keskiarvo.
  caption: Keskiarvo
  caption-young: Joka rivi
keys:
  lengths:
    label: Pituudet
    help: "Niiden keskiarvon on oltava kokonaisluku."
  count:
    label: Rivien määrä
    help: "Montako pituutta tasataan."
  steps:
    label: Kirjoita jakolasku
    help: "Oppilas kirjoittaa summan, lukumäärän ja keskiarvon."
problems:
  not-whole: "Pituuksien summa on {total}, eikä se jakaudu tasan {count} riviin.\nVähennä {over} tai lisää {short}."
