problem:
  not-plain-text: "Tämä ei ole pelkkää tekstiä.\nTallenna tiedosto Muistiosta UTF-8-tekstinä tai Excelistä muodossa .xlsx tai .csv."
  broken-encoding: "Rivillä on merkkejä, joita ei voi lukea.\nKirjoita ne uudelleen ja tallenna tiedosto UTF-8-muodossa."
  empty-file: "Tiedosto on tyhjä.\nKomento ”rodprint init” tekee pohjan, josta voit aloittaa."
  tabs: "Rivi on sisennetty sarkaimella, eikä sen taso ole selvä.\nKäytä välilyöntejä ja tasaa rivi niiden rivien kanssa, joihin se kuuluu."
  bad-indent: "Rivi ei ole linjassa edellisten kanssa: {text}\nYhteen kuuluvat avaimet alkavat samasta sarakkeesta. Luettelon jokainen kohta alkaa merkeillä ”- ”."
  no-colon: "Riviltä puuttuu kaksoispiste: {text}\nKirjoita rivi muodossa ”avain: arvo”."
  open-bracket: "Tästä alkavaa suljetta ei ole suljettu oikein.\nPäätä luettelo merkkiin ], erota kohdat pilkuilla ja pane lainausmerkkeihin kohdat, joissa on # tai :."
  open-quote: "Tästä alkavaa lainausta ei ole suljettu oikein.\nLisää päättävä lainausmerkki ja vaihda merkin \\ tilalle /."
  needs-quotes: "Arvo alkaa merkillä, jolla on YAML-kielessä oma merkitys ({mark}).\nPane arvo \"lainausmerkkeihin\"."
  two-documents: "Tästä alkaa toinen asiakirja.\nPoista rivi ”---”."
  strange-mark: "Merkki ”{mark}” ei käy kuvioon.\nPiirrä ruudut X-kirjaimilla ja tyhjät kohdat pisteillä."
  mixed-marks: "Kuviossa on sekä {first} että {second}, ja kumpi tahansa voisi olla ruutu.\nPiirrä ruudut X-kirjaimilla ja tyhjät kohdat pisteillä."
  spaces-in-figure: "Kuvion rivillä on välilyöntejä, tai rivit alkavat eri sarakkeista.\nMerkitse jokainen tyhjä kohta pisteellä ja aloita kaikki rivit samasta sarakkeesta."
  drawing-needs-block: "Kuvion ensimmäinen rivi on samalla rivillä kuin sen nimi.\nKirjoita kaksoispisteen perään | ja kaikki kuvion rivit sen alle."
  no-cells: "Kuviossa ei ole ruutuja.\nPiirrä ruudut X-kirjaimilla ja tyhjät kohdat pisteillä."
  figure-in-pieces: "Kuvio on {n} osassa: rivin {row} sarakkeen {column} ruutu on irti ensimmäisestä osasta.\nRuutujen pitää olla sivuistaan kiinni toisissaan. Kulma ei riitä."
  not-a-pupil: "Tämä ei ole oppilas.\nKirjoita nimi, nimi ja taso (”Aino: helppo”) tai avaimet: ”{name: Aino, table: 2}”."
  not-a-class-list: "Tiedostoa {file} ei voi lukea oppilaslistana.\nTallenna se ilman salasanaa muodossa .xlsx, .ods, .csv tai .txt."
  no-pupils: "Oppilaslistassa ei ole nimiä.\nKirjoita yksi nimi kullekin riville."
  which-column: "Ei ole selvää, missä sarakkeessa oppilaiden nimet ovat: {known}.\nKerro se asetuksella ”name-column”: esimerkiksi ”B”, etu- ja sukunimelle ”B+A” tai ”all”, jos joka solussa on oppilas."
  which-sheet: "Ei ole selvää, millä välilehdellä luokka on: {known}.\nKerro se asetuksella ”list-sheet”."
  no-such-column: "Oppilaslistassa ei ole saraketta ”{text}”.\nAnna sarakkeen otsikko, kirjain tai numero."
  row-skipped: "Tämä rivi jätettiin pois ({what}): {text}\nJos se on oppilas, kirjoita rivi samoin kuin muiden oppilaiden rivit."
  code-page-guessed: "Tiedosto luettiin merkistöllä {encoding}.\nJos kirjaimet tulostuvat väärin, tallenna se UTF-8-muodossa."
  encoding-guessed: "Tiedosto luettiin merkistöllä {encoding}.\nJos kirjaimet tulostuvat väärin, tallenna se UTF-8-muodossa tai aseta ”list-encoding”."
  name-order-guessed: "Otsikot eivät kerro, kumpi on etunimi, joten nimet tulostetaan sarakkeiden järjestyksessä: {name}.\nVoit vaihtaa järjestyksen asetuksella ”name-column: {swapped}”. Jos jokainen solu on oppilas, aseta ”name-column: all”."
  name-column-guessed: "Listassa ei ole otsikoita, joten nimet otettiin sarakkeesta {column}: {name}.\nVoit vaihtaa sarakkeen asetuksella ”name-column”."
  level-column-guessed: "Listassa ei ole otsikoita, ja sarake {column} luettiin tasoiksi.\nJos siinä on jotain muuta, aseta ”level-column: none”."
  name-column-chosen: "Riveillä on usean ihmisen nimet. Oppilaat otettiin sarakkeesta ”{heading}”: {name}.\nVoit vaihtaa sarakkeen asetuksella ”name-column”."
  only-surnames: "Etunimiä ei löytynyt, joten vain sukunimet tulostetaan: {name}.\nAnna molemmat sarakkeet asetuksella ”name-column”, esimerkiksi ”B+A”."
  one-or-two-names: "Ei ole selvää, onko tässä yksi oppilas vai kaksi: {text}\nJos kaksi, aseta ”name-column: all”. Jos yksi, aseta ”name-column: A”."
  rows-hidden: "{n} piilotettua tai suodatettua riviä jätettiin pois: {rows}.\nJos haluat tulosteet myös näille oppilaille, tuo rivit näkyviin ja tallenna tiedosto."
  rows-hidden-one: "Rivi {rows} on piilotettu tai suodatettu, joten se jätettiin pois.\nJos haluat tulosteet myös tälle oppilaalle, tuo rivi näkyviin ja tallenna tiedosto."
  row-doubtful: "”{text}” luettiin oppilaaksi, vaikka rivi on erilainen kuin muut.\nJos se ei ole oppilas, poista rivi."
  row-struck: "”{text}” on yliviivattu, mutta se luettiin oppilaaksi.\nJos haluat jättää oppilaan pois, piilota tai poista rivi."
  column-hidden: "Sarake ”{heading}” on piilotettu, joten sitä ei luettu.\nSaat sen käyttöön tuomalla sen näkyviin tai antamalla asetukseen ”name-column” tai ”level-column” arvon ”{column}”."
  cell-error: "Solussa {cell} lukee {text}, joten {name} luettiin ilman sitä.\nKorjaa solu ja tallenna tiedosto."
  formula-unsaved: "Solussa {cell} on kaava, jonka tulosta ei ole tallennettu tiedostoon.\nAvaa tiedosto Excelissä tai LibreOfficessa ja tallenna se uudelleen."
  list-needs-module: "Tiedostoa {file} ei voi avata, koska Python-moduulia ”{module}” ei ole asennettu.\nAsenna rodprint uudelleen tai tallenna lista muodossa .csv."
  unknown-language: "Kielellä ”{text}” ei ole sivuja, joten {name} saa sivunsa luokan kielellä.\nKielet ovat: {known}."
  unknown-support: "”{text}” ei ole tuen muoto, joten {name} ei saa sitä.\nTuen muodot ovat: {known}."
  list-is-markup: "Tämä on verkkosivu tai muuta merkintäkieltä, ei nimilista.\nAvaa se Excelissä tai LibreOfficessa ja tallenna muodossa .xlsx tai .csv."
  comma-guessed: "Kukin rivi luettiin yhdeksi oppilaaksi, sukunimi ensin: ”{text}” tulostuu muodossa {name}.\nJos rivillä on kaksi oppilasta, aseta ”name-column: all”. Jos näin on oikein, aseta ”name-column: A”."
  name-turned: "Pilkullinen nimi luettiin sukunimi ensin, ja se tulostuu muodossa {text}.\nJos haluat sen sellaisenaan, anna se avaimella ”name”. Kaksi oppilasta tarvitsee kumpikin oman kohtansa."
  note-left-out: "Nimen {text} vieressä olevaa merkintää tai numeroa ei tulosteta.\nJos haluat sen näkyviin, anna koko teksti oppilaan avaimella ”name”."
  row-repeated: "”{text}” on monella rivillä, kuten useimmat nimet, ja se luettiin joka kerta oppilaaksi.\nJos oppilaita on yksi, poista muut rivit."
  names-need-dashes: "Nämä rivit liittyvät yhteen, koska mikään ei erota nimiä.\nAloita jokaisen oppilaan rivi merkeillä ”- ”."
  unknown-grade: "”{text}” ei ole luokka-aste 1–6, joten {name} saa saman luokka-asteen kuin muut.\nKirjoita se numerona, esimerkiksi 3."
  rows-alike: "Sama koskee {n} muuta riviä: {rows}.\nTarkista nekin."
  rows-alike-one: "Sama koskee yhtä muuta riviä: {rows}.\nTarkista sekin."
  comma-in-note: "Sulkeiden sisällä oleva pilkku katkaisee tämän oppilaan merkinnän.\nPoista merkintä tai pane nimi merkintöineen \"lainausmerkkeihin\"."
  column-seen: "Oppilaslistassa on myös sarake ”{heading}”.\nSaat sen käyttöön asetuksella ”{key}: {value}”."

# Why a row of a class list is no pupil
left-out:
  heading: otsikot
  title: otsikoiden yläpuolella
  above-heading: nimi otsikoiden yläpuolella
  repeated-heading: otsikot uudelleen
  hidden: piilotettu tai suodatettu
  merged: osa edellistä riviä
  same-pupil: sama oppilas uudelleen
  adult: opettaja tai huoltaja
  group: ryhmän nimi
  unknown-heading: otsikot
  empty: tyhjä
  no-name: ei nimeä
  error: kaavan virhe
  unsaved: kaava ilman tallennettua tulosta
  label: otsikko, väliotsikko tai yhteenveto

in-doubt:
  row-doubtful: Erilainen kuin muut rivit. Onko se oppilas?
  row-struck: Yliviivattu. Onko se oppilas?
  row-repeated: Sama nimi uudelleen. Onko se eri oppilas?
