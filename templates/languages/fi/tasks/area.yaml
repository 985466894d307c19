name: [pinta-ala, ala]
wording:
  prompt: Mikä on kuvion pinta-ala? Laske ruudut.
  prompt-young: Montako ruutua?
  prompt-cm: Ajattele, että ruutu on 1 cm². Mikä on kuvion pinta-ala?
  caption: Pinta-ala
  unit: ruutua
  working: "Riveittäin: {sum}"
