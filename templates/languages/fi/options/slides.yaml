config:
  keys:
    slides:
      label: Diat
      help: "Tee myös 16:9-PDF, jossa kukin tehtävä on omalla sivullaan ja vastaus seuraavalla."
