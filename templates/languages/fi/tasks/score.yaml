name: [laske pisteet, pisteet]
wording:
  prompt: Montako pistettä tästä pakkauksesta saa? Merkitse lasku.
  caption: Pisteet
  white-rod: valkoinen sauva
  empty-square: tyhjä ruutu
keys:
  layers:
    label: Kerroksia
    help: "Yksi tai kaksi."
  left:
    label: Jää yli
    help: "Ulkopuolelle jäävien sauvojen tilavuus. Oletuksena mahdollisimman pieni."
problems:
  cannot-leave: "Näistä sauvoista ei saa tilavuutta {left}.\nMuuta yli jäävää määrää tai jätä se tyhjäksi."
  no-such-packing: "Mistään näiden sauvojen pakkauksesta ei jää yli tasan {left}. Täysimmästä jää {least}.\nMuuta yli jäävää määrää tai jätä se tyhjäksi."
  one-layer: "Aloittelijan pisteytyksessä on vain yksi kerros.\nAnna yksi kerros tai valitse tavallinen pisteytys."
  too-few-rods: "Kahteen kerrokseen tarvitaan kuvioon ainakin kaksi sauvaa.\nAnna yksi kerros tai lisää sauvoja, jotka mahtuvat."
