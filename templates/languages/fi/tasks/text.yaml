name: [oma tehtävä]
wording:
  no-answer: Oppilaan oma vastaus
keys:
  lines:
    label: Rivejä
    help: "Kirjoittamista varten."
