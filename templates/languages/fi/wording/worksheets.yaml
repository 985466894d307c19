task:
  title: Tehtävämoniste
  key: Vastaukset
  key-note: Monisteen tunnus on sen oikeassa alakulmassa.
  version: Versio {n}
  points: "{n} pistettä"
  points-one: 1 piste
  left-over: "Jäi yli:"
  scoring: "Kaikki mahtui ja kuvio täynnä: {base} + ala. Tyhjää jäi: {base} − tyhjät ruudut. Sauvoja jäi yli: {penalty} · niiden tilavuus."
  area:
    prompt: Mikä on kuvion pinta-ala? Laske ruudut.
    caption: Pinta-ala
    unit: ruutua
    working: "Riveittäin: {sum} = {n}"
  perimeter:
    prompt: Mikä on kuvion piiri? Laske ruutujen sivut kuvion ympäri.
    prompt-holes: Mikä on kuvion piiri? Laske ruutujen sivut kuvion ja sen aukkojen ympäri.
    caption: Piiri
    unit: ruudun sivua
  volume:
    prompt: Nopat kertovat, montako sauvaa saat. Mikä on niiden tilavuus yhteensä?
    prompt-rods: Mikä on sauvojen tilavuus yhteensä? Lyhin sauva on 1.
    caption: Tilavuus
  pack:
    prompt: Täytä kuvio näillä sauvoilla. Piirrä ratkaisusi.
    answer: Esimerkiksi
    answer-one: Ainoa ratkaisu
    ways: "Muitakin ratkaisuja on, kaikkiaan {n}."
    ways-one: ""
    many: "Muitakin ratkaisuja on, kaikkiaan ainakin {n}."
  fits:
    prompt: Mahtuvatko kaikki nämä sauvat kuvioon yhteen kerrokseen?
    "yes": Tilavuus {volume}, ala {area}. Esimerkiksi näin.
    wrong-shape: Tilavuus {volume}, ala {area}, mutta muodon takia mahtuu enintään {most}.
    too-much: Tilavuus {volume} on suurempi kuin ala {area}.
  score:
    prompt: Montako pistettä tästä pakkauksesta saa? Merkitse lasku.
    caption: Pisteet
  choose:
    prompt: Missä kuviossa saat tällä heitolla eniten pisteitä? Saat käyttää yhtä tai kahta kerrosta.
  blocks:
    prompt: Heitit näin. Piirrä {n} erimuotoista palaa, joissa on heiton verran ruutuja.
    answer: "{n} ruudun paloja"
    working: "{first} + {second} = {n}. Kaikki yhtenäiset palat kelpaavat, esimerkiksi nämä."
  legal:
    prompt: Heitit näin. Kotirivisi on alhaalla. Minkä pilkullisen palan saat värittää?
  winning-throws:
    exact: Tyhjät ruudut ovat vapaina, ja tarvitset tasaluvun. Millä heitoilla voitat nyt?
    overshoot: Tyhjät ruudut ovat vapaina, ja saat mennä viivan yli. Millä heitoilla voitat nyt?
    sums: Voittavat summat
    chance: Tapoja heittää ne
    of: / 36
    working: "Vapaana {free}. Voittavat summat: {sums}. Tapoja {ways}."
  tally:
    prompt: Heitä molempia noppia 36 kertaa ja pidä summista tukkimiehen kirjanpitoa. Katso sitten yhteenlaskutaulusta, montako kertaa kunkin summan pitäisi tulla.
    sum: Summa
    marks: Viivat
    count: Sain
    theory: Pitäisi tulla
    compare: Mikä summa poikkeaa eniten ja kuinka paljon?
    answer: Pitäisi tulla
    working: Oppilaan omista määristä tulee yhteensä 36.
