name: [tilavuus]
wording:
  prompt: Nopat kertovat, montako sauvaa saat. Mikä on niiden tilavuus?
  prompt-rods: Pienen kuution tilavuus on 1. Mikä on sauvojen tilavuus yhteensä?
  prompt-cm: Pienen kuution tilavuus on 1 cm³. Mikä on sauvojen tilavuus yhteensä?
  caption: Tilavuus
  cube: Pienen kuution tilavuus on 1.
  cube-cm: Pienen kuution tilavuus on 1 cm³.
