name: [kuutiorakennelma, rakennelma]
wording:
  prompt: Montako kuutiota rakennelmassa on?
  prompt-cm: Ajattele, että kuutio on 1 cm³. Mikä on rakennelman tilavuus?
  unit: kuutiota
  solid: Mikään torni ei ole ontto eikä piilossa.
  plan: Rakenna ruutujen päälle. Kirjoita tornien korkeudet.
  above: Ylhäältä
keys:
  heights:
    label: Korkeudet
    help: "Tornien korkeudet riveittäin, takarivi ensin. Tyhjä paikka on 0."
  form:
    label: Rakennelman laji
    help: "Oletuksena se määräytyy luokan ja tason mukaan."
  plan:
    label: Pohjapiirros
    help: "Ruudut, joille rakennetaan ja joihin korkeudet kirjoitetaan. Oletuksena luokilla 1 ja 2."
problems:
  uneven-rows: "Rivit eivät ole yhtä pitkiä.\nKirjoita 0 jokaiseen paikkaan, jossa ei ole kuutioita."
  no-cubes: "Rakennelmassa ei ole kuutioita.\nAnna ainakin yhdelle tornille korkeus."
  hidden: "Rivin {row} tornin {column} huippu jäisi korkeampien taakse, joten oppilas ei voisi laskea sen kuutioita.\nEnsimmäinen rivi on takana: siirrä korkeat tornit sinne."
