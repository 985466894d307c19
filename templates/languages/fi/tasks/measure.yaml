name: [pinta-ala mitoista, mitat]
wording:
  prompt: Laske pinta-ala annettujen mittojen avulla. Merkitse lasku.
  not-true-size: Kuva ei ole luonnollisessa koossa.
problems:
  too-many-sides: "Kuviossa on {sides} sivua, mutta kuvaan mahtuu enintään {most} mittaa.\nValitse yksinkertaisempi kuvio, esimerkiksi L tai T."
