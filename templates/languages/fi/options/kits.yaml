home-sheet:
  label: Kotipelin ohjesivu
  help: "Viesti huoltajille, säännöt yhdelle tavalliselle nopalle, pistetaulukko ja paperisauvat. Lisäksi tarvitaan alusta."
tournament:
  label: Turnaus
  help: "Pöytäjako jokaiseen peliin, tulostaulu seinälle ja kunniakirjat."
  keys:
    game: {label: Peli, help: "Mitä peliä pelataan."}
    games: {label: Pelejä, help: "Pöydät vaihtuvat jokaisen pelin jälkeen."}
    diplomas: {label: Kunniakirjat, help: "Kuka saa kunniakirjan."}
board:
  keys:
    pick: {label: Kuvioita alustalla, help: "Jokaiselle alustalle poimitaan näin monta kuviota niin, että kaikki kuviot tulevat käyttöön ja alustat ovat yhtä hyviä."}
    kept: {label: Säilytetyt alustat, help: "Studio kirjoittaa tämän, kun luokka muuttuu, jotta luokalle jäävien poimitut alustat säilyvät. Se on voimassa, kunnes kuviot, säännöt tai `seed` muuttuvat."}
    point-boxes: {label: Pistelaatikot, help: "Ilman laatikoita alustaa voi käyttää uudelleen, ja pisteet merkitään pistelomakkeeseen."}
figure:
  keys:
    by: {label: Tekijä, help: "Oppilaan etunimi tulostetaan kuvion viereen. Kun `pick` on käytössä, kuvio tulee hänen alustalleen."}
ready:
  our-figures:
    label: Luokan omat kuviot
    help: "Jokainen suunnittelee kuvion. Piirrät ne ohjelmaan, ja jokainen saa reilun alustan, jolla on oma kuvio."
  tournament:
    label: Turnaus
    help: "Uudet vastustajat joka peliin, tulostaulu ja kunniakirjat."
  home-kit:
    label: Peli kotiin
    help: "Kaksi arkkia jokaiselle lapselle. Kotona tarvitaan vain sakset ja tavallinen noppa."
