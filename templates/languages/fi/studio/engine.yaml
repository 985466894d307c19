# Studion moottori sekä kuvioiden, noppien ja tulosten työkalut.
engine:
  too-large: Tiedostot ovat yhdessä liian suuria. Jätä osa pois tai pienennä kuvia.
  no-server: Studio on suljettu tällä tietokoneella. Käynnistä ”rodprint studio” ja yritä sitten uudelleen.
  no-engine: Selain ei saanut studiota käyntiin. Päivitä selain tai hae tiedosto uudelleen, sillä se voi olla vajaa.
  failure: Rodprintissä tapahtui virhe. Oppituntisi on ennallaan.
  licences: Lisenssit
  made-with: rodprint {version} käyttää näitä fontteja ja kirjastoja.
editor:
  color: Väri
  usual-color: Tavallinen väri
  undo: Kumoa
  redo: Tee uudelleen
figure-editor:
  draw: Piirrä omat…
  edit: Muokkaa kuvioita…
  count: "{n} kuviota"
  count-one: 1 kuvio
  title-bar: Piirrä kuvioita
  figures: Kuviot
  figure: Kuvio {letter}
  new: Uusi kuvio
  shipped-button: Valmis kuvio
  shipped-title: Aloita valmiista kuviosta
  add-all: Lisää kaikki {n}
  full: Kuvioita mahtuu {n}. Poista ensin muutama.
  turn: Käännä
  mirror: Peilaa
  copy: Tee kopio
  remove: Poista tämä kuvio
  title: Otsikko
  name: Nimi, jolla kuviota käytetään
  tools: Työkalut
  details: Koristeet
  tool: {squares: Ruudut, line: Piirrä viiva, wipe: Pyyhi koristeita}
  grid: Piirtoruudukko
  how: Täytä ruutuja vetämällä. Kun aloitat täytetystä ruudusta, pyyhit.
  how-details: Napauta kuviota tai piirrä siihen. Koristeet tulostuvat kevyinä, jotta ruudut voi yhä laskea.
  keys: Liiku nuolinäppäimillä. Välilyönti täyttää tai tyhjentää ruudun tai lisää koristeen. Vaihto ja nuoli piirtävät.
  at-filled: Rivi {row}, sarake {column}, täytetty
  at-empty: Rivi {row}, sarake {column}, tyhjä
  squares: "{n} ruutua"
  squares-one: 1 ruutu
  fact:
    area: Pinta-ala
    size: Leveys × korkeus
    perfect: Heitto täyttää tasan
    all-in: Heiton kaikki sauvat mahtuvat
    mean: Keskiarvo, jos valitaan aina
  fault:
    pieces: Kuviossa on {n} erillistä osaa. Yhdistä ne sivuistaan tai pyyhi punaiset ruudut.
    too-many-squares: Kuviossa voi olla enintään {most} ruutua. Pyyhi muutama.
    too-large: Liian suuri. Paperille mahtuu {columns} ruutua vaakaan ja {rows} pystyyn. Pienennä tai käännä kuviota.
  strays: "{n} koristetta on kuvion ulkopuolella, ja ne jäävät pois."
  strays-one: Yksi koriste on kuvion ulkopuolella, ja se jää pois.
  mend-first: Korjaa tai poista ensin tämä kuvio.
  board: Odotetut pisteet {n} kierroksella
  board-one: Odotetut pisteet yhdellä kierroksella
  own: Tämä alusta
  shipped: Valmiit sarjat
  verdict:
    fair: Reilu. Alusta on yhtä hyvä kuin valmiit sarjat.
    weaker: Alusta antaa vähemmän pisteitä kuin valmiit sarjat.
    stronger: Alusta antaa enemmän pisteitä kuin valmiit sarjat.
    too-few-figures: Peliin tarvitaan ainakin {n} kuviota, yksi joka kierrokselle.
    too-few-figures-one: Peliin tarvitaan ainakin yksi kuvio.
    unknown: Missään valmiissa sarjassa ei riitä kuvioita näin monelle kierrokselle.
  make-fair: Tee reiluksi
  added: Lisättiin {n} kuviota. Omat kuviosi ovat ennallaan.
  added-one: Lisättiin yksi kuvio. Omat kuviosi ovat ennallaan.
  suggest: Ehdota ruutua
  hint-add: Lisää keltainen ruutu, niin alusta paranee noin {points} pistettä.
  hint-remove: Poista keltainen ruutu, niin alusta paranee noin {points} pistettä.
  no-hint: Mikään yksittäinen ruutu ei parantaisi tätä kuviota.
  take-hint: Tee niin
  open: Avaa sarja
  save: Tallenna sarjaksi
  file-name: omat-kuviot
dice-editor:
  ordinary-pair: Kaksi tavallista noppaa
  own: Omat nopat
  make: Tee omat…
  edit: Muokkaa tahkoja…
  how: Kirjoita joka tahkolle luku, sana tai emoji, tai valitse sille kuva. Useampi kuva menee tahkoille järjestyksessä.
  how-pair: Ruutuvaltauksiin tarvitaan kaksi noppaa, joiden joka tahkolla on luku.
  die: Noppa {number}
  count: Tahkoja
  name: Nimi
  face: Tahko {number}
  picture-for: Valitse kuva tahkolle {number}
  no-picture: Poista kuva tahkolta {number}
  pictures-over: Vain {n} ensimmäistä kuvaa mahtui tahkoille.
  pictures-over-one: Vain ensimmäinen kuva mahtui tahkolle.
  blank: Jokin tahko on tyhjä. Kirjoita sille jotakin tai vähennä tahkoja.
  add: Lisää noppa
  remove: Poista noppa {number}
results:
  drop: Pudota oppilaiden pelit tähän
  how: Täytetyt ja tallennetut PDF-tarkistimet, tabletin tarkistimesta tallennetut tulokset tai pelipöytäkirjat. Ne pysyvät tällä tietokoneella.
  choose: Valitse tiedostot
  files: Tiedostot
  leave-out: Jätä pois {file}
  reading: Pelejä luetaan
  games: Laskettiin {n} peliä.
  games-one: Laskettiin 1 peli.
  none: Näissä tiedostoissa ei ole yhtään peliä.
  by-pupil: Luokka
  by-game: Peli kerrallaan
  save: Tallenna taulukko (CSV)
  file-name: tulokset
