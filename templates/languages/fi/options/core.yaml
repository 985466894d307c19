looks:
  keys:
    version: {label: Tiedostomuoto, help: Asetustiedoston muoto.}
    language: {label: Kieli, help: "Sivujen kieli. Jos et valitse, käytetään koneen omaa kieltä."}
    title: {label: Otsikko, help: Tulostuu jokaisen sivun yläreunaan.}
    grade: {label: Luokka-aste, help: "Määrää monisteiden tehtävät, lukualueen ja tekstin koon."}
    paper: {label: Paperi, help: Tulostimessasi olevan paperin koko.}
    theme: {label: Värit, help: "Oletuksena värillinen. Mustavalkoinen sopii kopiokoneelle."}
    support: {label: Tuki kaikille, help: "Iso teksti, isot kirjaimet tai vähemmän tehtäviä koko luokalle."}
    rod-colors: {label: Luokan sauvat, help: Millaiset värisauvat luokassa on.}
    scoring: {label: Pistelasku, help: "Aloittelijan pistelaskussa on yksi kerros eikä miinuspisteitä."}
    wording: {label: Omat tekstit, help: "Tiedosto, jonka tekstit korvaavat valmiit."}
    font: {label: Lisäfontit, help: "TrueType- tai OpenType-fontit kirjaimille, jotka valmiista fonteista puuttuvat. Niitä kokeillaan järjestyksessä."}
config:
  label: Oppitunti
  help: Asetustiedoston ylin taso.
  keys:
    seed: {label: Versionumero, help: Toisella numerolla saat toiset arvotut alustat ja monisteet.}
    name-column: {label: Nimet, help: "Nimisarake: otsikko, kirjain tai numero, tai kaksi saraketta muodossa `C+B`."}
    level-column: {label: Tasot, help: "Tasosarake: otsikko, kirjain tai numero, tai `ei`."}
    table-column: {label: Pöydät, help: "Sarake, joka kertoo, ketkä istuvat yhdessä. Luetaan vain, jos nimeät sen."}
    language-column: {label: Kielet, help: "Sarake, jossa on oppilaan kieli. Luetaan vain, jos nimeät sen."}
    support-column: {label: Tuki, help: "Sarake, jossa on oppilaan tuki. Luetaan vain, jos nimeät sen."}
    list-sheet: {label: Välilehti, help: "Työkirjan välilehti, jolla nimilista on."}
    list-encoding: {label: Merkistö, help: "Nimilistan merkistö, jos kirjaimet näkyvät väärin."}
    pupils: {label: Oppilaat, help: "Oppilaiden määrä, nimet tai nimilistatiedosto."}
    group-size: {label: Pelaajia pöydässä, help: "Koskee oppilaita, joille ei ole merkitty omaa pöytää."}
    rounds: {label: Kierroksia, help: Pakkauspelin kierrosten määrä.}
    packing-dice: {label: Omat noppasäännöt, help: "Toiset silmäluvut sauvan nopalle, tai `ei`, jos väri jää pois pelistä."}
    group-by-pupil: {label: Oppilaan sivut yhteen, help: Kunkin oppilaan sivut tulevat peräkkäin ennen yhteisiä sivuja.}
    pdf-per-pupil: {label: Oma PDF jokaiselle, help: Tekee lisäksi jokaiselle oppilaalle oman PDF-tiedoston.}
    two-sided: {label: Kaksipuolinen tulostus, help: "Lisää tyhjiä sivuja, jotta eri oppilaiden sivut ja leikattavat sivut pysyvät erillään."}
    figures: {label: Omat kuviot, help: "Piirrä kuvio kerran ja käytä sitä millä tahansa alustalla tai monisteessa."}
    materials: {label: Materiaalit, help: Mitä tulostetaan ja missä järjestyksessä.}
material:
  help: Kaikkien materiaalien yhteiset asetukset.
  keys:
    title: {label: Otsikko, help: Oma otsikko tavallisen tilalle.}
    copies: {label: Kappaleita, help: Montako tulostetaan.}
    per: {label: Kenelle, help: "Yksi jokaiselle oppilaalle, parille tai ryhmälle, nimet valmiina."}
theme-file:
  label: Teema
  help: "Oma teematiedosto. Puuttuvat arvot tulevat pohjana olevasta teemasta."
  keys:
    version: {label: Tiedostomuoto, help: Tämän tiedoston muoto.}
    based-on: {label: Pohja, help: Valmis teema.}
    colored: {label: Värillinen, help: "Jos ei, sauvat ja nopat saavat värin sijaan kuvioinnin."}
    ink: {label: Muste, help: Teksti ja ääriviivat.}
    muted: {label: Pieni teksti, help: Pienen tekstin väri.}
    accent: {label: Korostus, help: Otsikot ja tunnukset.}
    panel: {label: Taustat, help: Taulukon otsikoiden ja huomautusten tausta.}
    line: {label: Viivat, help: Ruudukon ja taulukoiden viivat.}
    thin: {label: Viivan paksuus, help: Ruudukon ja taulukoiden viivojen paksuus.}
    outline: {label: Ääriviivan paksuus, help: Kuvion ääriviivan paksuus.}
    figures: {label: Kuviot, help: "Kuvioiden värit, joita käytetään vuorotellen."}
    players: {label: Pelaajat, help: Pelaajien värit Ruutuvaltauksissa.}
    good: {label: Oikein, help: Oikean vastauksen väri.}
    bad: {label: Väärin, help: Väärän vastauksen väri.}
ready:
  class-kit: {label: Pakkauspelin oppitunti, help: "Alustat, nopat, pistelomakkeet ja säännöt koko luokalle."}
  conversion-table: {label: Peli yhdellä nopalla, help: "Taulukko, jolla Pakkauspeliä voi pelata tavallisella nopalla."}
  grid: {label: Ruutupaperi, help: "Ruutuja, pisteitä, kolmioita, kuusikulmioita, millimetripaperia tai koordinaatisto haluamassasi koossa."}
  score-sheet: {label: Pistelomake, help: Pistelomake mille tahansa alustalle sekä pisteiden tarkistin.}
