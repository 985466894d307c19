name: [pinta-ala mitoista, mitat]
wording:
  prompt: Laske pinta-ala annettujen mittojen avulla. Merkitse lasku.
