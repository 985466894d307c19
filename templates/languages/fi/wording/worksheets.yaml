task:
  title: Tehtävämoniste
  key: Vastaukset
  key-note: Monisteen tunnus on sen oikeassa alakulmassa.
  version: Versio {n}
  example: Malli
  points: "{n} pistettä"
  points-one: "{n} piste"
  squares: "{n} ruutua"
  squares-one: "{n} ruutu"
  rods: "{n} sauvaa"
  rods-one: "{n} sauva"
  left-over: "Jäi yli:"
  unit: {length: cm, area: cm², volume: cm³}
  scoring: "Pisteet: Täydestä kuviosta (1 tai 2 kerrosta) saat {base} pistettä ja lisäksi pinta-alan verran. Jos jää tyhjää, vähennä käytettyjen kerrosten tyhjät ruudut luvusta {base}. Jos sauvoja jää yli, saat vain {penalty} pistettä niiden jokaisesta ruudusta."
  scoring-all-in: "Pisteet: Täydestä kuviosta (1 tai 2 kerrosta) saat {base} pistettä ja lisäksi pinta-alan verran. Jos jää tyhjää, vähennä tyhjät ruudut luvusta {base}."
  cards:
    title: Tehtäväkortit
    answer: Vastaus
    printing: Tulosta kaksipuolisena, kääntö pitkän reunan ympäri. Leikkaa etupuolelta.
  area:
    prompt: Mikä on kuvion pinta-ala? Laske ruudut.
    prompt-young: Montako ruutua?
    prompt-cm: Ajattele, että ruutu on 1 cm². Mikä on kuvion pinta-ala?
    caption: Pinta-ala
    unit: ruutua
    working: "Riveittäin: {sum} = {n}"
  perimeter:
    prompt: Mikä on kuvion piiri? Laske ruutujen sivut kuvion ympäri.
    prompt-holes: Mikä on kuvion piiri? Laske ruutujen sivut kuvion ja sen aukkojen ympäri.
    prompt-cm: Ajattele, että ruudun sivu on 1 cm. Mikä on kuvion piiri?
    holes-too: Laske mukaan myös aukkojen reunat.
    caption: Piiri
    unit: ruudun sivua
    working: "Sivut ylhäällä, oikealla, alhaalla ja vasemmalla: {sum}"
  volume:
    prompt: Nopat kertovat, montako sauvaa saat. Mikä on niiden tilavuus?
    prompt-rods: Pienen kuution tilavuus on 1. Mikä on sauvojen tilavuus yhteensä?
    prompt-cm: Pienen kuution tilavuus on 1 cm³. Mikä on sauvojen tilavuus yhteensä?
    caption: Tilavuus
  pack:
    prompt: Täytä kuvio näillä sauvoilla. Piirrä ratkaisusi.
    prompt-young: Täytä näillä sauvoilla. Piirrä.
    full: Kaikki sauvat mahtuvat.
    answer: Esimerkiksi
    answer-one: Ainoa ratkaisu
    ways: "Muitakin ratkaisuja on, kaikkiaan {n}."
    many: "Muitakin ratkaisuja on, kaikkiaan ainakin {n}."
    others: Muitakin ratkaisuja on.
  fits:
    prompt: Mahtuvatko kaikki nämä sauvat kuvioon yhteen kerrokseen?
    tick-yes: kyllä
    tick-no: ei
    "yes": Tilavuus {volume}, pinta-ala {area}. Sauvat mahtuvat näin.
    wrong-shape: Tilavuus {volume}, pinta-ala {area}, mutta muodon takia mahtuu enintään {most}.
    too-much: Tilavuus {volume} on suurempi kuin pinta-ala {area}.
  score:
    prompt: Montako pistettä tästä pakkauksesta saa? Merkitse lasku.
    caption: Pisteet
  choose:
    prompt: Mistä kuviosta saat tällä heitolla eniten pisteitä? Käytä yhtä tai kahta kerrosta.
    prompt-one-layer: Mistä kuviosta saat tällä heitolla eniten pisteitä?
  mistake:
    prompt: Pisteet on laskettu väärin. Etsi virhe ja korjaa se.
    caption: Oikeat pisteet
    brief: "Väärin: {wrong}. Oikein: {right}."
    why:
      both-layers: Pinta-ala lasketaan vain kerran, vaikka kerroksia on kaksi.
      perimeter: Pinta-alan sijasta oli lisätty piiri.
      rods-for-area: Pinta-alan sijasta oli lisätty sauvojen määrä.
      area-miscounted: Pinta-ala oli laskettu väärin.
      added: Tyhjät ruudut oli lisätty, vaikka ne vähennetään.
      lower-layer-only: Yläkerroksen tyhjät ruudut olivat unohtuneet.
      empty-doubled: Tyhjä ruutu vie vain yhden pisteen.
      whites-as-empty: Valkoiset sauvat oli laskettu tyhjiksi ruuduiksi.
      from-area: Tyhjät ruudut oli vähennetty pinta-alasta.
      empty-miscounted: Tyhjät ruudut oli laskettu väärin.
      rods-for-volume: Yli jääneistä sauvoista oli laskettu määrä eikä pituutta.
      base-too: Kun sauvoja jää yli, pluspisteitä ei saa.
      empty-too: Kun sauvoja jää yli, tyhjiä ruutuja ei lasketa.
      left-miscounted: Yli jääneiden sauvojen pituus oli laskettu väärin.
      left-forgotten: Yli jääneet sauvat olivat unohtuneet.
      left-doubled: Yli jääneet sauvat oli vähennetty kahdesti.
  cover:
    prompt: Montako kertaa {color} sauva mahtuu kuvioon?
  compare:
    prompt: Mikä kuvio on suurin? Arvaa ensin, laske sitten.
    guess: Arvaan
    checked: Suurin on
    brief: "{letter} on suurin."
  measure:
    prompt: Laske pinta-ala annettujen mittojen avulla. Merkitse lasku.
  draw:
    area: Piirrä kuvio, jossa on {n} ruutua.
    area-cm: Piirrä kuvio, jonka pinta-ala on {n} cm².
    both: Piirrä kuvio, jossa on {n} ruutua ja jonka piiri on {perimeter}.
    both-cm: Piirrä kuvio, jonka pinta-ala on {n} cm² ja piiri {perimeter} cm.
    same-area-cm: Piirrä kuvio, jossa on yhtä monta ruutua mutta piiri on {n} cm.
    same-area: Piirrä kuvio, jossa on yhtä monta ruutua mutta piiri on {n}.
    answer: Esimerkiksi
    area-working: "Pinta-ala: {sum}."
    perimeter-working: "Piiri: {sum}."
  train:
    prompt: Kuinka pitkä sauvajono on?
    prompt-lines: Laita kaikki sauvat jonoon. Kuinka pitkä jonosta tulee?
    caption: Pituus
  bond:
    prompt: Mikä sauva puuttuu?
    caption: Sen pituus
    brief: "{sum}. Puuttuva pituus on {n}."
  trains:
    prompt: Jonon pituus on {n}. Montako erilaista jonoa saat näistä väreistä?
    prompt-cm: Jonon pituus on {n} cm. Montako erilaista jonoa saat näistä väreistä?
    note: Samaa väriä saa käyttää monta kertaa, eikä kaikkia tarvitse käyttää. Eri järjestys on eri jono.
    unit: jonoa
    answer: "{n} jonoa"
    answer-one: "{n} jono"
    working: "Sauvat ja niiden järjestysten määrä: {sum}"
  blocks:
    prompt: Heitit näin. Piirrä {n} erimuotoista palikkaa, joissa on heiton verran ruutuja.
    prompt-one: Heitit näin. Piirrä {n} palikka, jossa on heiton verran ruutuja.
    answer: "{n} ruudun palikoita"
    working: "{first} + {second} = {n}. Kaikki yhtenäiset palikat kelpaavat, esimerkiksi nämä."
  legal:
    prompt: Heitit näin. Minkä pilkullisen palikan saat värittää?
    yours: Vaaleat ruudut ovat sinun, ja alin rivi on kotirivisi.
    yours-crossed: Rastitetut ruudut ovat sinun, ja alin rivi on kotirivisi.
    rule: Palikka vie heiton verran tyhjiä ruutuja, jotka ovat sivuistaan kiinni toisissaan. Se ulottuu kotiriville tai koskettaa omia ruutujasi. Kosketukseen riittää kulma.
    rule-edge: Palikka vie heiton verran tyhjiä ruutuja, jotka ovat sivuistaan kiinni toisissaan. Se ulottuu kotiriville tai sillä on yhteinen sivu omien ruutujesi kanssa. Kulma ei riitä.
    brief: "{n} ruudun yhtenäinen palikka."
  winning-throws:
    exact: Omalla puolellasi on jäljellä vain tyhjät ruudut. Ne pitää täyttää tasan. Millä heitoilla voitat nyt?
    overshoot: Omalla puolellasi on jäljellä vain tyhjät ruudut. Keskiviivan saa ylittää. Millä heitoilla voitat nyt?
    line: keskiviiva
    order: "Heität näitä kahta noppaa. {first} + {second} ja {second} + {first} ovat kaksi eri tapaa."
    every-pair: Heität näitä kahta noppaa. Jokainen tahkopari on oma tapansa.
    sums: Voittavat summat
    chance: Tapoja heittää ne
    of: / {n}
    working: "Vapaita ruutuja {free}. Voittavat summat: {sums}. Tapoja {ways}."
  tally:
    prompt: Heitä molempia noppia {n} kertaa ja pidä summista tukkimiehen kirjanpitoa. Laske sitten, montako kertaa kukin summa on yhteenlaskutaulussa.
    prompt-fill: Heitä molempia noppia {n} kertaa ja pidä summista tukkimiehen kirjanpitoa. Täytä sitten yhteenlaskutaulu ja laske, montako kertaa kukin summa on siinä.
    prompt-no-table: Heitä molempia noppia {n} kertaa ja pidä summista tukkimiehen kirjanpitoa. Päättele sitten, monellako tavalla kunkin summan voi saada.
    sum: Summa
    marks: Viivat
    count: Sain
    theory: Odotettu määrä
    ways: Tapoja
    compare: Mikä summa poikkeaa odotetusta eniten ja kuinka paljon?
    compare-commonest: Minkä summan sait useimmin? Minkä summan voi saada useimmalla tavalla?
    answer: Odotettu määrä
    working: Oppilaan omista määristä tulee yhteensä {n}.
