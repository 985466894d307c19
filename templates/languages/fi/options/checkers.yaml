score:
  label: Pistelomake
  help: "Paperinen pistelomake sekä pisteet tarkistava PDF-lomake ja verkkosivu."
  keys:
    game:
      label: Peli
      help: "Minkä pelin pisteitä lasketaan. Tarkistin tuntee tunnin alustat tai pelipohjat."
    players:
      label: Pelaajia lomakkeella
      help: "Pakkauspelissä. Jos et anna määrää, ryhmän lomakkeella on tilaa koko ryhmälle."
    games:
      label: Pelejä lomakkeella
      help: "Ruutuvaltauksissa. Verkkosivulle mahtuu enemmänkin, jos pelaajat jatkavat."
    checker:
      label: Tarkistimet tabletille ja tietokoneelle
      help: "Tee myös verkkosivu ja PDF-lomake, jotka tarkistavat jokaisen kierroksen."
    paper-checker:
      label: Tarkistusohje paperille
      help: "Tulosta vaiheet, joilla pisteet voi tarkistaa ilman laitetta."
record:
  keys:
    version:
      label: Versio
      help: "Tämän tiedoston muoto."
    game:
      label: Peli
      help: "Kumpi peli."
    language:
      label: Kieli
      help: "Selitysten kieli."
    title:
      label: Otsikko
      help: "Omaan käyttöösi."
    notes:
      label: Muistiinpanot
      help: "Omaan käyttöösi."
    id:
      label: Pelin tunnus
      help: "HTML-tarkistin kirjoittaa sen. Saman tunnuksen pöytäkirjoista lasketaan vain viimeksi tallennettu."
    saved:
      label: Tallennettu
      help: "Milloin, esimerkiksi 2026-03-01T09:30:00Z."
    renamed:
      label: Nimeä korjattu
      help: "HTML-tarkistin kirjoittaa sen. Pöytäkirja korvaa silloin aiemmat tallennukset, joilla on sama `id`, vaikka nimet eroavat."
    namesakes:
      label: Kaimat
      help: "Ne pelaajien nimet, jotka ovat usealla luokan oppilaalla. Niiden tuloksia ei lasketa yhteen eri tiedostoista."
packing-record:
  label: Pakkauspelin pöytäkirja
  help: "Yksi pakkauspeli."
  keys:
    config:
      label: Asetustiedosto
      help: "Tiedosto, josta peli tulostettiin: alustat, oppilaat, nopat, kierrokset ja pisteytys."
    rounds:
      label: Kierroksia
      help: "Kenelläkään ei saa olla enempää, ja peli on päättynyt, kun kaikilla on näin monta."
    scoring:
      label: Pisteytys
      help: "Kuten asetustiedostossa. Oletus on asetustiedoston pisteytys tai `standard`."
    rod-colors:
      label: Sauvojen värit
      help: "Kuten asetustiedostossa."
    packing-dice:
      label: Nopat
      help: "Kuten asetustiedostossa."
    figures:
      label: Kuviot
      help: "Kuten asetustiedostossa."
    boards:
      label: Alustat
      help: "Kukin on kuviosarja tai kuvioiden luettelo. Numerointi alkaa ykkösestä."
    players:
      label: Pelaajat
      help: "Ketkä pelasivat."
player-record:
  label: Pelaaja
  help: "Yksi pakkauspelin pelaaja."
  keys:
    name:
      label: Nimi
      help: "Pelaajan nimi."
    board:
      label: Alusta
      help: "Alustan numero, asetustiedoston oppilaan nimi, alustan tunnus tai itse alusta. Oletus on pelaajan oma alusta tai muuten 1."
    printed:
      label: Alustaan tulostettu
      help: "Mistä kuvioina annetun alustan tunnistaa. HTML-tarkistin kirjoittaa sen."
    rounds:
      label: Kierrokset
      help: "Pelijärjestyksessä."
printed-board:
  label: Tulostettu alusta
  help: "Mitä lukee alustassa, jonka kuviot ovat pöytäkirjassa."
  keys:
    number:
      label: Numero
      help: "Alustan numero asetustiedostossa."
    id:
      label: Tunnus
      help: "Oppilaan oman alustan tunnus. Siinä ei ole numeroa."
    name:
      label: Nimi
      help: "Kenen oma alusta se on."
    doubt:
      label: Epäily
      help: "Mitä tarkistin sanoi, jos alusta ei ehkä ole pelaajan oma."
round-record:
  label: Kierros
  help: "Yhden pelaajan yksi kierros."
  keys:
    roll:
      label: Heitto
      help: "Viiden nopan luvut, valkoinen ensin."
    figure:
      label: Kuvio
      help: "Kirjain pelaajan alustassa, kuvion nimi tai muoto. Kierroksella on oltava tämä tai `area`."
    area:
      label: Pinta-ala
      help: "Kuvion tilalla, kun alustaa ei ole. Silloin tarkistetaan vain lasku."
    layers:
      label: Kerroksia
      help: "Käytetyt kerrokset."
    left:
      label: Jäi yli
      help: "Yli jääneiden sauvojen tilavuus."
    claim:
      label: Omat pisteet
      help: "Pelaajan itse laskemat pisteet."
    round:
      label: Kierros
      help: "Kierroksen numero, jos jokin aiempi puuttuu."
    unfinished:
      label: Kesken
      help: "Heiton tilalla, kun kierros jäi kesken. Siitä ei saa pisteitä, mutta sen kuvio on käytetty."
    checked:
      label: Tarkistettu
      help: "`false`, jos pelaaja ei ole tarkistanut kierrosta. Se ei tuo pisteitä, mutta sen `figure` on käytetty."
capture-record:
  label: Ruutuvaltausten pöytäkirja
  help: "Yksi ruutuvaltauspeli tai ottelu."
  keys:
    players:
      label: Pelaajat
      help: "Kaksi nimeä. Rivi 1 on ensimmäisen pelaajan kotirivi."
    starter:
      label: Aloittaja
      help: "Kumpi heitti ensin."
    throws:
      label: Heitot
      help: "Tavoissa 1a–2a: kummankin heitot heittojärjestyksessä."
    turns:
      label: Vuorot
      help: "Kaikissa tavoissa: kummankin vuorot järjestyksessä."
    games:
      label: Pelit
      help: "Ottelu, jonka jokaisella pelillä on oma pohja ja voittotapa. HTML-tarkistin tallentaa tämän."
turn-record:
  label: Vuoro
  help: "Yksi ruutuvaltausten vuoro."
  keys:
    throw:
      label: Heitto
      help: "Noppien summa."
    block:
      label: Palikka
      help: "Ruudut ja suorakulmiot pelipohjan kirjaimilla ja numeroilla. Ilman palikkaa vuoro jää väliin."
game-record:
  label: Ottelun peli
  help: "Ottelun yksi peli sellaisena kuin se on tarkistimessa."
  keys:
    mode:
      label: Voittotapa
      help: "Miten peli voitetaan."
    columns:
      label: Sarakkeita
      help: "Pelaajan alueen leveys ruutuina."
    rows:
      label: Rivejä
      help: "Ruutuja kotiriviltä keskiviivalle."
    exact-rule:
      label: Sääntö, kun tilaa ei ole
      help: "Mikä sääntö pätee tavassa 2b, kun tilaa ei ole."
    dice:
      label: Nopat
      help: "Kahden nopan sivujen luvut."
    starter:
      label: Aloittaja
      help: "Oletus on ensimmäinen pelaaja."
    crossed:
      label: Ylitti ensin
      help: "Ratkaisee aluevaltauksen, jos ruutuja on yhtä monta."
    first-throws:
      label: Ensimmäisen pelaajan heitot
      help: "Esimerkiksi `7 5 9x`, jossa `x` tarkoittaa, että palikka ei mahtunut."
    second-throws:
      label: Toisen pelaajan heitot
      help: "Samoin."
    first-cells:
      label: Ensimmäisen pelaajan ruudut
      help: "Aluevaltauksessa: pelaajan lopuksi laskemat ruudut."
    second-cells:
      label: Toisen pelaajan ruudut
      help: "Samoin."
