name: [peitä yhdellä värillä, peitä]
wording:
  prompt: Montako kertaa {color} sauva mahtuu kuvioon?
problems:
  not-covered: "Kuviota ei voi peittää tasan sauvoilla, joiden pituus on {length}. Nämä pituudet sopivat: {lengths}.\nValitse jokin niistä tai muuta kuviota."
