call:
  drawn: "{name} värittää {throw}, yhteensä {cells}"
  filled: "{name} heittää {throw} ja täyttää alueensa"
  zero: "{name} heittää 0, ja vuoro vaihtuu"
  too-big: "{name} heittää {throw}: liian suuri"
  stranding: "{name} heittää {throw}: loppuja ruutuja ei voisi täyttää"
  no-room: "{name} heittää {throw}: pala ei mahdu mihinkään"
fault:
  wrong-size: väärä määrä ruutuja
  block-in-pieces: ei ole yhtenäinen
  loose-block: ei kosketa kotiriviä eikä omia ruutuja
  cell-taken: peittää jo vallatun ruudun
  off-the-sheet: menee ruudukon ulkopuolelle
  crosses-the-line: keskiviivaa ei saa vielä ylittää
  miss-drawn: heitto on huti, joten sitä ei väritetä
  wrong-pass: pala mahtuu, joten vuoroa ei saa jättää väliin
  impossible-roll: nopista ei saa tätä lukua
  game-over: peli oli jo päättynyt
ending:
  filled: "{name} täytti alueensa ja voitti"
  too-big: "{name} voitti, koska {other} heitti liian suuren luvun"
  stranding: "{name} voitti, koska {other} joutui umpikujaan"
  most-cells: "{name} voitti ruuduin {cells}–{fewer}"
  crossed-first: "{name} ylitti keskiviivan ensin ja voitti. Kummallakin on {cells} ruutua"
  tie: "Tasapeli: kummallakin on {cells} ruutua"
  deadlock: "Tasapeli: kumpikaan ei voi enää täyttää aluettaan"
  open: "Peli on kesken, ruudut {first}–{second}"

score:
  title: Pistelomake
  player: Pelaaja
  board: Alusta
  round: Kierros
  figure: Kuvio
  area: Pinta-ala
  layers: Kerroksia
  left: Jäi yli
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
  packing-lead: Kirjoita viiden nopan luvut, kuvion kirjain ja kerrosten määrä. Jos sauvoja jäi yli, kirjoita niiden tilavuus. Voit kirjoittaa myös itse laskemasi pisteet.
  capture-lead: Kirjoita pelaajan heitot välilyönnein eroteltuina. Lisää heiton perään x, jos pala ei mahtunut (9x). Pelaajat ovat 1 ja 2. Tavoissa 3a ja 3b kirjoita lopuksi vallatut ruudut.
  notice: Tarkistin ei toimi tässä ohjelmassa. Avaa tiedosto Chromessa tai Firefoxissa.
  verdict: Tarkistin sanoo
  winner: Voittaja
  notes: Muistiinpanot
  wins: "Jaettu voitto: {names}"
  wins-one: "Voittaja on {names}"
  leads: "Johdossa: {names}"
verdict:
  summary: "Heitto {roll} (tilavuus {volume}), kuvio {figure}:"
  right: Oikein!
  best: Paras mahdollinen tulos oli {best}
  impossible-roll: Nopista ei voi saada tätä heittoa
  does-not-fit: Sauvat eivät mahdu kahteen kerrokseen niin, että yli jää {left}
  does-not-fit-one: Sauvat eivät mahdu yhteen kerrokseen niin, että yli jää {left}
  figure-reused: Kuvio {figure} on jo käytetty
  wrong-points: Itse lasketut pisteet ({claim}) ovat väärin
  withheld: "Mahtuva sauva jätettiin pois: paras sallittu tulos on {best}"
  unchecked: Mahtumista ei tarkistettu
  unfinished: "Täytä vielä: {fields}"
  not-a-number: "{fields}: kirjoita kokonaisluku"
  not-layers: "Kerroksia: kirjoita 1 tai 2"
  not-an-area: "Pinta-ala: kirjoita luku 1–{most}"
  no-such-figure: "Kuvio: kirjoita kirjain A–{last}"
  no-such-board: "Alusta: kirjoita luku 1–{most}"
  no-such-sheet: "Pelipohja: kirjoita luku 1–{most}"
  no-such-mode: "Voittotapa: kirjoita 1a, 1b, 1c, 2a, 2b, 3a tai 3b"
  not-a-player: "{fields}: kirjoita 1 tai 2"
  not-throws: "Heitot: kirjoita luvut välilyönnein eroteltuina"
  capture-impossible-roll: "{name}: nopista ei saa lukua {number}"
  capture-game-over: "{name} heitti luvun {number}, vaikka peli oli jo päättynyt"
  capture-wrong-cells: "{name}: heitoista tulee yhteensä {number} ruutua"
  capture-too-many-cells: Pelaajilla on {number} ruutua, mutta pelipohjassa on vain {most}
screen:
  name: Nimi
  show-best: Näytä paras pakkaus
  hide-best: Piilota pakkaus
  new-game: Uusi peli
  confirm: Tyhjennetäänkö kaikki ja aloitetaan uusi peli?
  not-saved: Tämä selain ei tallenna peliä. Älä lataa sivua uudelleen.
  throws-next: "Vuorossa {name}"
  no-room: Ei mahtunut
  undo: Peru
  pick: Valitse…
table: {file: Tiedosto, problems: Huomautukset}
