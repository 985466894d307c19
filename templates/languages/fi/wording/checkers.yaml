call:
  drawn: "{name} värittää {throw}, yhteensä {cells}"
  filled: "{name} heittää {throw} ja täyttää oman puolensa"
  zero: "{name} heittää 0, ja vuoro vaihtuu"
  too-big: "{name} heittää {throw}: liian suuri, sillä vapaana on vain {n} ruutua"
  too-big-one: "{name} heittää {throw}: liian suuri, sillä vapaana on vain {n} ruutu"
  stranding: "{name} heittää {throw}: umpikuja, sillä viimeistä {n} ruutua ei voisi täyttää"
  stranding-one: "{name} heittää {throw}: umpikuja, sillä viimeistä ruutua ei voisi täyttää"
  no-room: "{name} heittää {throw}: palikka ei mahdu mihinkään"
fault:
  wrong-size: väärä määrä ruutuja
  block-in-pieces: ei ole yhtenäinen
  loose-block: ei kosketa kotiriviä eikä omia ruutuja
  cell-taken: peittää jo vallatun ruudun
  off-the-sheet: menee ruudukon ulkopuolelle
  crosses-the-line: keskiviivaa ei saa vielä ylittää
  miss-drawn: heitto on huti, joten sitä ei väritetä
  wrong-pass: palikka mahtuu, joten vuoroa ei saa jättää väliin
  impossible-roll: nopista ei saa tätä lukua
  game-over: peli oli jo päättynyt
ending:
  filled: "{name} täytti oman puolensa ja voitti"
  too-big: "{name} voitti, koska {other} heitti liian suuren luvun"
  stranding: "{name} voitti, koska {other} joutui umpikujaan"
  most-cells: "{name} voitti ruuduin {cells}–{fewer}"
  crossed-first: "{name} ylitti keskiviivan ensin ja voitti. Kummallakin on {cells} ruutua"
  tie: "Tasapeli: kummallakin on {cells} ruutua"
  deadlock: "Tasapeli: kumpikaan ei voi enää täyttää omaa puoltaan"
  open: "Peli on kesken, ruudut {first}–{second}"

score:
  title: Pistelomake
  player: Pelaaja
  board: Alusta
  round: Kierros
  figure: Kuvio
  area: Pinta-ala
  layers: Kerroksia
  left: Yli jäänyt pituus
  claim: Omat pisteet
  working: Lasku
  points: Pisteet
  total: Yhteensä
  game: Peli
  sheet: Pelipohja
  mode: Voittotapa
  starter: Aloittaja
  crossed: Ylitti ensin
  won: Voittaja
  wins: Voitot
  throws: Heitot
  cells: Vallatut ruudut
form:
  title: Pistetarkistin
  packing-lead: Kirjoita noppien luvut, kuvion kirjain ja kerrosten määrä. Jos sauvoja jäi yli, laske niiden pituudet yhteen. Kirjoita lopuksi omat pisteesi.
  one-layer-lead: Kirjoita noppien luvut ja kuvion kirjain. Jos sauvoja jäi yli, laske niiden pituudet yhteen. Kirjoita lopuksi omat pisteesi.
  capture-lead: Kirjoita heitot välilyönnein eroteltuina. Lisää heiton perään x, jos palikka ei mahtunut (9x). Pelaajat ovat 1 ja 2. Peli 3a tai 3b päättyy, kun kummankaan palikka ei peräkkäin mahdu tai kun kirjoitatte vallatut ruudut.
  board-hint: alustan numero tai tunnus tai sen omistajan nimi
  notice: Tarkistin ei toimi tässä ohjelmassa. Avaa tiedosto Chromessa tai Firefoxissa.
  verdict: Tarkistin sanoo
  winner: Voittaja
  notes: Muistiinpanot
  wins: "Jaettu voitto: {names}"
  wins-one: "Voittaja on {names}"
  leads: "Johdossa: {names}"
verdict:
  summary: "Heitto {roll}, kuvio {figure}:"
  right: Oikein!
  best: Tämän kuvion paras tulos oli {best}
  impossible-roll: "Tarkista {die} noppa: siinä ei ole lukua {count}"
  does-not-fit: Sauvat eivät mahdu kahteen kerrokseen niin, että yli jää {left}
  does-not-fit-one: Sauvat eivät mahdu yhteen kerrokseen niin, että yli jää {left}
  too-much: Sauvasi vievät {placed} ruutua, mutta tilaa on vain {room}. Katso, mitä jäi yli
  cannot-leave: Sauvoistasi ei saa pituutta {left}. Katso, mitä jäi yli
  too-many-layers: Tässä pelissä on vain yksi kerros
  figure-reused: Olet jo käyttänyt kuvion {figure}
  wrong-points: Omat pisteesi ({claim}) eivät täsmää
  withheld: "Jätit pois sauvan, joka mahtuu: sen kanssa saat {best}"
  unchecked: Mahtumista ei tarkistettu
  not-checked: "Kierrosta ei ole tarkistettu laitteella, joten sitä ei vielä lasketa"
  unfinished: "Täytä vielä: {fields}"
  not-a-number: "{fields}: kirjoita kokonaisluku"
  not-layers: "Kerroksia: kirjoita 1 tai 2"
  not-an-area: "Pinta-ala: kirjoita luku 1–{most}"
  no-such-figure: "Kuvio: kirjoita kirjain A–{last}"
  no-such-board: "Alusta: kirjoita luku 1–{most} tai alustassa oleva nimi tai tunnus"
  no-such-sheet: "Pelipohja: kirjoita luku 1–{most}"
  no-such-mode: "Voittotapa: kirjoita 1a, 1b, 1c, 2a, 2b, 3a tai 3b"
  not-a-player: "{fields}: kirjoita 1 tai 2"
  not-throws: "Heitot: kirjoita luvut välilyönnein eroteltuina"
  capture-impossible-roll: "{name}: nopista ei saa lukua {number}"
  capture-game-over: "{name} heitti luvun {number}, vaikka peli oli jo päättynyt"
  capture-wrong-cells: "{name}: heitoista tulee yhteensä {number} ruutua"
  capture-wrong-cells-one: "{name}: heitoista tulee yhteensä {number} ruutu"
  capture-too-many-cells: Teillä on yhteensä {number} ruutua, mutta pelipohjassa on vain {most}
board-taken:
  number: Alusta {number}
  own: Alusta {id} ({name})
  id: Alusta {id}
  differs: "Käytössä on {board}, mutta {name} sai toisen: {own}"
  not-theirs: "Käytössä on {board}, mutta pelaaja on {name}"
  namesakes: "{board} on arvaus, koska samannimisiä on useita. Kirjoita alustasi tunnus"
  guessed: "{board} on arvaus. Kirjoita alustassasi oleva nimi tai tunnus"

screen:
  who-plays: Ketkä pelaavat?
  change-players: Vaihda pelaajia
  tap-name: Napauttakaa nimiänne istumajärjestyksessä.
  type-name: Kirjoittakaa nimenne istumajärjestyksessä.
  same-players: Samat pelaajat uudestaan
  who-starts: Kuka aloittaa?
  start: Aloita
  standings: Pelaajat ja pisteet
  turn: Sinun vuorosi, {name}
  round-of: Kierros {round}/{rounds}
  round-of-player: "{name}, kierros {round}"
  still-open: "Vielä kesken:"
  ask-roll: Mitä heitit?
  ask-figure: Minkä kuvion valitsit?
  ask-area: Montako ruutua kuviossasi on?
  ask-layers: Montako kerrosta?
  ask-left: Jäikö sauvoja yli? Napauta niitä.
  ask-points: Montako pistettä saat?
  used: käytetty
  layers: "{n} kerrosta"
  layers-one: "{n} kerros"
  in-figure: Kuviossa
  left-over: Jäi yli
  none-left: Sauvoja ei jäänyt yli
  minus: Plus tai miinus
  how-to-count: Miten pisteet lasketaan?
  check: Tarkista
  roll-first: Kerro ensin, mitä heitit.
  claim-first: Laske ja kirjoita ensin omat pisteesi.
  points: Saat {n} pistettä
  points-one: Saat {n} pisteen
  left-length: Yli jääneiden sauvojen pituus on yhteensä {n}.
  empty-squares: "{n} ruutua jäi tyhjäksi."
  empty-squares-one: "{n} ruutu jäi tyhjäksi."
  perfect: Kaikki sauvat mahtuivat, ja kuvio on täynnä. Sen pinta-ala on {n}.
  better-figure: Kuvio {figure} oli vielä vapaana. Siitä olisit saanut {n} pistettä.
  better-figure-one: Kuvio {figure} oli vielä vapaana. Siitä olisit saanut {n} pisteen.
  show-best: Näytä paras pakkaus
  hide-best: Piilota pakkaus
  best-here: "Kuvion {figure} paras tulos: {working}"
  next: "Seuraavana {name}"
  roll: Heitto
  pick: Valitse…
  pick-mode: Valitkaa ensin voittotapa.
  nobody: Ei kumpikaan
  throws-next: "{name}, heitä nopat ja napauta summaa."
  ask-no-room: "{name}, mikä summa ei mahdu?"
  ask-crossing: "{name}, heittosi {n} käy vain, jos pääset keskiviivan yli. Onko siellä tilaa?"
  no-room: Ei mahdu
  no-room-hint: Jos palikkasi ei mahdu mihinkään, napauta ensin ”Ei mahdu” ja sitten summaa.
  it-fits: Mahtuu
  deadlock: Kumpikaan ei pääse loppuun
  undo: Peru
  miss-zero: "{name}, heitit nollan."
  miss-too-big: "{name}, heittosi {throw} on liian suuri: sinulla on vapaana vain {n} ruutua."
  miss-too-big-one: "{name}, heittosi {throw} on liian suuri: sinulla on vapaana vain {n} ruutu."
  miss-stranding: "{name}, heittosi {throw} vie umpikujaan: jäljelle jäisi {n} ruutua, eikä niitä voi täyttää millään heitoilla."
  miss-stranding-one: "{name}, heittosi {throw} vie umpikujaan: jäljelle jäisi {n} ruutu, eikä sitä voi täyttää millään heitolla."
  miss-no-room: "{name}, heittosi {throw} ei mahdu."
  turn-lost: Tällä vuorolla et väritä mitään.
  squares: "{n} ruutua"
  squares-one: "{n} ruutu"
  counted: Ruutuja lopussa
  ask-crossed: Teillä on yhtä monta ruutua. Jos toinen ylitti keskiviivan ensin, valitkaa hänen nimensä.
  next-game: Pelataan vielä yksi peli
  end-match: Lopetetaan ottelu
  results: Tulokset
  back-to-game: Takaisin peliin
  save: Tallenna tulokset
  saved: Tallennettu nimellä {file}. Anna tiedosto opettajalle.
  nothing-to-save: Tallennettavia tuloksia ei vielä ole.
  print: Tulosta
  new-game: Uusi peli
  bring-back: Palauta edellinen peli
  ask-board: "Onko tämä sinun alustasi? Vertaa paperiisi."
  my-board: "Kyllä, se on minun"
  other-board: "Minulla on toinen alusta"
  pick-board: "Napauta alustaa, joka on paperissasi."
  type-board: "Kirjoita paperisi kulmassa oleva tunnus kohtaan ”Alusta”."
  new-players: "Uudet pelaajat aloittavat uuden pelin. Edellinen peli on tallessa."
  keep-scores: "Korjasimme vain nimeä: pidä tuloksemme"
  kept-games: "Aiemmat pelit"
  moves: "{n} vuoroa"
  moves-one: "{n} vuoro"
  kept-here: "Tämä selain säilyttää pelaajien nimet ja pelit, jotta ne voi palauttaa."
  kept-from-file: "Muut tässä selaimessa avatut tiedostot voivat ehkä lukea ne."
  remove-all: "Poista kaikki pelit ja nimet"
  ask-remove-all: "Poistetaanko kaikki pelit ja nimet, jotka pistetarkistimet ovat tallentaneet tähän selaimeen? Niitä ei voi palauttaa."
  not-saved: Tämä selain ei tallenna peliä. Älä lataa sivua uudelleen.
table: {file: Tiedosto, problems: Huomautukset, games: Pelejä, grand-total: Kaikki pelit yhteensä, place: Sija, turn: Vuoro, not-over: Peli on kesken}
