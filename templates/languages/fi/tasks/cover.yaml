name: [peitä yhdellä värillä, peitä]
wording:
  prompt: Montako kertaa {color} sauva mahtuu kuvioon?
