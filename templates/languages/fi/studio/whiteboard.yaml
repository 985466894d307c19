whiteboard:
  title: Taululla
  open: Taululle
  leave: Takaisin
  full-screen: Koko näyttö
  play: Pelaa
  rules: Säännöt
  previous: Edellinen
  next: Seuraava
  new-game: Uusi peli
  replace: Peli on vielä kesken. Aloitetaanko uusi sen tilalle?
  resume: Takaisin peliin
  start: Aloita
  who-plays: Ketkä pelaavat?
  teams: Joukkueita
  team: Joukkue {number}
  computer: Tietokone
  computer-plays: Tietokonetta vastaan
  roll: Heitä
  roll-now: "{name}, heitä nopat!"
  real-dice: Oikeat nopat
  enter-dice: Napauta, mitä kukin noppa näyttää.
  die: Noppa {number}
  reset: Tyhjennä
  hint: Vihje
  ready: Valmis!
  sheet:
    title: Käy moniste läpi
    answer: Vastaus
    task: Tehtävä {label}
    go-to: Siirry tehtävään
  packing:
    title: Pakkauspeli
    board-of: "Alusta: {name}"
    round: Kierros
    round-of: Kierros {round}/{rounds}
    total: Yhteensä
    pick: "{name}, valitse kuvio."
    guess: Minkä kuvion sinä valitsisit? Katso sitten, mitä tietokone tekee.
    watch: Tietokone pakkaa sauvansa.
    used: "käytetty, pisteet: {points}"
    pack: Vedä sauvat kuvioon. Siellä sauva kääntyy napauttamalla.
    layer-1: alakerros
    layer-2: yläkerros
    lies-across: "{name}, vaakasuoraan, rivi {row}, sarake {column}, kerros {layer}"
    lies-down: "{name}, pystysuoraan, rivi {row}, sarake {column}, kerros {layer}"
    turn: Käännä
    take-out: Ota pois
    second-layer: Yläkerros
    swap: Vaihda kuvio
    will-fit: Mahtuuko?
    pick-rod: Napauta ensin sauvaa ja sitten ruutua.
    no-room: Sauva ei mahdu siihen.
    no-turn: Sauva ei mahdu kääntymään.
    fits-nowhere: Tämä sauva ei mahdu mihinkään.
    held-back: Tähän kuvioon saa mahtumaan enemmän. Mahtuvaa sauvaa ei saa jättää pois.
    outlook:
      all-in: Kaikki sauvat ovat kuviossa!
      fits: Kyllä, loputkin mahtuvat!
      needs-layer: Loput eivät mahdu tähän kerrokseen, mutta kahteen ne mahtuvat.
      blocked: Näin loput eivät mahdu.
      never: Loput eivät mahdu tähän. Parhaassakin pakkauksessa jotain jää yli.
      fullest: Loput eivät mahdu tähän. Tästä kuviosta ei saa enempää pisteitä.
    hint-in: Kokeile merkittyä paikkaa.
    hint-out: Ota merkitty sauva pois.
    lay-hinted: Aseta vihjeen sauva
    count: Montako pistettä? Laskekaa yhdessä.
    claim: Meidän vastauksemme
    minus: Plus tai miinus
    rub-out: Pyyhi
    reveal: Näytä
    right: Oikein!
    wrong: Ei ihan {claim}.
    gets: "{name} saa {points} pistettä."
    gets-one: "{name} saa {points} pisteen."
    own: Tämä pakkaus
    best: Paras pakkaus
    figure: Kuvio {letter}
    was-best: Tästä kuviosta ei saa enempää pisteitä. Tässä on yhtä hyvä pakkaus.
    best-here: Tämä on kuvion paras pakkaus.
    best-on: Tämä on kuvion {letter} paras pakkaus.
    better: Kuviosta {letter} olisi saanut {points} pistettä.
    better-one: Kuviosta {letter} olisi saanut {points} pisteen.
    none-better: Mistään muusta vapaasta kuviosta ei olisi saanut enempää.
  capture:
    title: Ruutuvaltaukset
    mode: Voittotapa
    half: Oma puoli
    again: Uudestaan
    home: "Kotirivi: {name}"
    grid: Ruudukko. Liiku nuolinäppäimillä ja väritä ruutu välilyönnillä.
    square-free: Rivi {row}, sarake {column}, vapaa
    square-taken: Rivi {row}, sarake {column}, vallattu
    square-coloured: Rivi {row}, sarake {column}, väritetty
    draw: "{name}, väritä {n} ruudun yhtenäinen palikka."
    draw-one: "{name}, väritä {n} ruutu."
    can-win: "{name}, heitolla {n} voit voittaa! Peitä kaikki vapaat ruutusi."
    free: Vapaana on {n} ruutua.
    free-one: Vapaana on {n} ruutu.
    turn-passes: Seuraavana {name}.
    tally: Heitetyt summat
    times: "{n} kertaa"
    times-one: "{n} kerta"
    expected: näin monta tulee keskimäärin
    fault:
      wrong-size: Heitit {sum}, mutta väritettyjä ruutuja on {count}.
      block-in-pieces: Palikka on palasina. Liitä ruudut toisiinsa sivuistaan.
      loose-block: Palikka on irrallaan. Aloita kotiriviltä tai kosketa omia ruutujasi.
      loose-link: Palikka on irrallaan. Aloita kotiriviltä tai jatka oman ruutusi sivusta.
      cell-taken: Se ruutu on jo vallattu.
      crosses-the-line: Keskiviivaa ei saa vielä ylittää. Pysy omalla puolellasi.
      leaves-own-free: Viivan saa ylittää vain, jos peität kaikki omat vapaat ruutusi.
print:
  slides: Diat
  slides-help: "Heijastettavaksi: ensin tehtävä ja sitten sen vastaus."
