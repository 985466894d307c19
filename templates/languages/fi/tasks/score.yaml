name: [laske pisteet, pisteet]
wording:
  prompt: Montako pistettä tästä pakkauksesta saa? Merkitse lasku.
  caption: Pisteet
