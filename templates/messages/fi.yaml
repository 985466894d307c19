# Komentojen viestit. Ongelmassa syy on ennen merkintää \n ja korjausohje sen jälkeen.
did-you-mean: "Tarkoititko ”{guess}”?"
warning: varoitus
interrupted: Keskeytetty. Aiemmat tiedostot ovat ennallaan.
watching: Odotetaan muutosta. Lopeta painamalla Ctrl+C.
checked: kunnossa.
cannot-open: Tiedosto {file} ei auennut. Avaa se kansiosta.
no-winner: Ei voittajaa.
layer: Kerros {number}
stage: {boards: Alustat, worksheets: Monisteet, pdf: PDF, svg: SVG, png: PNG}
built:
  done: "Valmis:"
  pupils: "Luettiin {n} oppilasta: {names}"
  pupils-one: "Luettiin 1 oppilas: {names}"
  sheets: "{n} arkkia"
  sheets-one: 1 arkki
  pages: "{n} sivua"
  pages-one: 1 sivu
  files: "{n} tiedostoa"
  key-pdf: vastaukset opettajalle
  checker-pdf: pistetarkistin tietokoneelle
  checker-html: pistetarkistin tabletille
  card: Tulosta sivut {pages} kartongille.
  card-one: Tulosta sivu {pages} kartongille.
  print: "Tulosta 100 %:n koossa (todellinen koko) yksipuolisena."
  print-two-sided: "Tulosta 100 %:n koossa (todellinen koko) kaksipuolisena."
batch:
  fine: valmis
  failed: "{n} virhettä"
  failed-one: 1 virhe
  total: "Virheettömiä asetustiedostoja oli {done}/{total}."
init:
  config: "Tiedosto {file} on luotu. Muokkaa sitä ja anna sitten komento: rodprint build {file}"
  file: "Tiedosto {file} on luotu. Muokkaa sitä ja ota se käyttöön rivillä ”{key}: {file}”."
list: {configs: Valmiit asetustiedostot, kinds: Materiaalit, figures: Kuviosarjat, themes: Teemat, wording: Kielet}

limit:
  text-file-size: kilotavua asetustiedostossa tai muussa YAML-tiedostossa
  lines: riviä YAML-tiedostossa
  nesting: sisäkkäistä tasoa tiedostossa
  aliases: aliasta tiedostossa
  values: arvoa tiedostossa, kun aliakset kirjoitetaan auki
  text-length: merkkiä otsikossa tai nimessä
  materials: materiaalia, noppaa, sarjaa tai pelaajaa yhdessä luettelossa
  pupils: oppilasta
  pages: sivua yhdestä asetustiedostosta
  figure-cells: ruutua kuviossa tai palassa
  board-figures: kuviota alustalla
  generated-boards: arvottua alustaa yhdessä materiaalissa
  tasks: tehtävää yhdessä materiaalissa
  grid-lines: ruutua ruudukon sivulla
  grid-dots: pistettä ruudukossa
  picture-size: kilotavua PNG- tai JPEG-kuvassa
  picture-pixels: pikseliä kuvassa
  svg-size: kilotavua SVG-kuvassa
  svg-elements: osaa SVG-kuvassa, kun toistot lasketaan mukaan
  font-size: kilotavua fontissa
  workbook-size: kilotavua työkirjassa pakattuna tai purettuna
  list-size: kilotavua tekstimuotoisessa oppilaslistassa
  list-rows: riviä oppilaslistassa
  list-columns: saraketta oppilaslistassa
  filled-pdf-size: kilotavua täytetyssä tarkistimessa
  rods: samanväristä sauvaa
  solver-counts: sauvamäärien yhdistelmää ratkaisijalle
  solver-steps: ratkaisijan askelta yhtä kuviota kohti
  odds-states: käytettyjen kuvioiden yhdistelmää alustaa kohti (vähennä kuvioita tai kierroksia)
  simulated-turns: vuoroa niissä 30 pelissä, jotka simulaatioon vähintään tarvitaan
  crossing-pieces: erillistä vapaata aluetta, jotka yksi pala yhdistää keskiviivan yli

problem:
  over-limit: "Raja ”{name}” ylittyy: enintään {most} {what}.\nVähennä määrää tai jaa työ osiin."

  # Tiedostot
  no-such-file: "Tiedostoa {file} ei löydy.\nTarkista nimi. Asetuksissa mainittua tiedostoa etsitään asetustiedoston kansiosta."
  no-such-config: "Tämän nimistä tiedostoa tai valmista asetustiedostoa ei ole.\nValmiit näet komennolla ”rodprint list”."
  no-configs: "Kansiossa ei ole asetustiedostoja.\nAsetustiedoston pääte on .yaml."
  is-a-folder: "{file} on kansio.\nAnna tiedoston nimi."
  cannot-read: "Tiedostoa {file} ei voi lukea: {reason}.\nSulje se muista ohjelmista ja tarkista, että sinulla on siihen oikeus."
  not-plain-text: "Tämä ei ole pelkkää tekstiä.\nTallenna tiedosto Muistiosta UTF-8-tekstinä tai Excelistä muodossa .xlsx tai .csv."
  broken-encoding: "Rivillä on merkkejä, joita ei voi lukea.\nKirjoita ne uudelleen ja tallenna tiedosto UTF-8-muodossa."
  empty-file: "Tiedosto on tyhjä.\nKomento ”rodprint init” tekee pohjan, josta voit aloittaa."
  cannot-write: "Tänne ei voi kirjoittaa: {reason}. Aiemmat tiedostot ovat ennallaan.\nValitse toinen kansio valitsimella -o."
  disk-full: "Levy on täynnä. Aiemmat tiedostot ovat ennallaan.\nVapauta tilaa tai valitse toinen kansio valitsimella -o."
  file-locked: "Tiedosto on käytössä tai kirjoitussuojattu. Aiemmat tiedostot ovat ennallaan.\nSulje se PDF-ohjelmasta ja yritä uudelleen."
  file-kept: "Tiedosto ei ollut rodprintin tekemä, tai sitä oli muutettu.\nSe on tallessa nimellä {file}."
  already-exists: "Tiedosto on jo olemassa, eikä siihen koskettu.\nAnna toinen nimi valitsimella -o."
  same-name: "Tämä asetustiedosto korvaisi tiedoston {other} tulosteet.\nNimeä toinen niistä uudelleen."
  ready-not-own: "Käytettiin valmista asetustiedostoa eikä tätä.\nOmasi saat komennolla: rodprint build {name}.yaml"
  no-cairo-for-png: "PNG-kuviin tarvitaan cairo-kirjasto.\nAsenna se (macOS: brew install cairo; Windows: GTK 3 runtime; Debian: apt install libcairo2) tai käytä valitsinta -f pdf,svg."
  no-cairo-for-svg-picture: "SVG-kuvan lukemiseen tarvitaan cairo-kirjasto.\nAsenna se (macOS: brew install cairo; Windows: GTK 3 runtime; Debian: apt install libcairo2) tai tallenna kuva PNG-muodossa."
  not-a-picture: "Kuvaa ei voi lukea.\nTallenna se uudelleen PNG-, JPEG- tai SVG-muodossa."
  picture-has-links: "SVG-kuva viittaa muihin tiedostoihin tai verkkoon, mikä ei ole sallittua.\nUpota kuvat tiedostoon tai tallenna se PNG-muodossa."
  not-a-font: "{file} ei ole fontti.\nKäytä .ttf-, .otf- tai .ttc-tiedostoa."
  no-font-has: "Missään fontissa ei ole merkkiä ”{letter}” ({name}).\nAnna sopiva fontti asetuksella ”font”, esimerkiksi ”font: OmaFontti.ttf”."

  # YAML
  tabs: "Rivi on sisennetty sarkaimella, eikä sen taso ole selvä.\nKäytä välilyöntejä ja tasaa rivi niiden rivien kanssa, joihin se kuuluu."
  bad-indent: "Rivi ei ole linjassa edellisten kanssa: {text}\nYhteen kuuluvat avaimet alkavat samasta sarakkeesta. Luettelon jokainen kohta alkaa merkeillä ”- ”."
  no-colon: "Riviltä puuttuu kaksoispiste: {text}\nKirjoita rivi muodossa ”avain: arvo”."
  open-bracket: "Tästä alkavaa suljetta ei ole suljettu oikein.\nPäätä luettelo merkkiin ], erota kohdat pilkuilla ja pane lainausmerkkeihin kohdat, joissa on # tai :."
  open-quote: "Tästä alkavaa lainausta ei ole suljettu oikein.\nLisää päättävä lainausmerkki ja vaihda merkin \\ tilalle /."
  needs-quotes: "Arvo alkaa merkillä, jolla on YAML-kielessä oma merkitys ({mark}).\nPane arvo \"lainausmerkkeihin\"."
  two-documents: "Tästä alkaa toinen asiakirja.\nPoista rivi ”---”."
  key-twice: "”{key}” on annettu kahdesti; se on myös rivillä {line}.\nPoista toinen."
  kind-twice: "”kind” on annettu kahdesti.\nAloita jokainen materiaali viivalla: ”- kind: …”."
  comment-dropped: "”{comment}” tulkitaan kommentiksi, eikä sitä tulosteta.\nJos haluat sen mukaan, pane koko teksti \"lainausmerkkeihin\"."
  unknown-key: "Tuntematon avain ”{key}”.\nTässä käyvät avaimet: {known}."
  misplaced-key: "”{key}” ei kuulu tälle tasolle.\nMateriaalin avaimet sisennetään sen rivin ”- kind:” alle. Koko tiedoston avaimia ei sisennetä."
  missing-key: "”{key}” puuttuu.\nLisää rivi ”{key}: …”."
  no-kind: "Materiaalilta puuttuu ”kind”.\nLisää jokin näistä: {known}. Jos rivi kuuluu edelliseen materiaaliin, poista sen alusta viiva."
  one-or-the-other: "”{first}” ja ”{second}” eivät käy yhtä aikaa.\nPoista toinen."
  no-value: "Arvo puuttuu.\nLisää arvo tai poista avain."
  only-a-comment: "Arvo puuttuu, sillä # aloittaa kommentin.\nPane #-merkillä alkava arvo \"lainausmerkkeihin\"."
  not-one-value: "Tähän kuuluu yksi arvo, ei luetteloa eikä lisää avaimia.\nTarkista sulkeet ja seuraavien rivien sisennys."
  not-keys: "Tähän kuuluu avaimia ja arvoja.\nEsimerkiksi ”{example}”. Kaksoispisteen jälkeen tulee välilyönti."
  unknown-version: "Tämä rodprint ei tunne tiedostomuodon versiota {text}.\nPäivitä rodprint tai kirjoita ”version: 1”."

  # Arvot
  not-a-choice: "”{text}” ei ole vaihtoehtojen joukossa.\nVaihtoehdot: {known}."
  not-a-whole-number: "”{text}” ei ole kokonaisluku väliltä {low}–{high}.\nKirjoita luku pelkillä numeroilla."
  not-a-range: "Tämä ei ole lukuväli.\nKirjoita pienempi luku ensin, esimerkiksi 12-24."
  not-a-length: "”{text}” ei ole pituus.\nKirjoita esimerkiksi 10mm, 2,5 cm tai 0.5in."
  length-out-of-range: "”{text}” ei ole väliltä {low}–{high} mm.\nPelkkä luku tarkoittaa millimetrejä."
  not-a-paper: "”{text}” ei ole paperikoko.\nKäytä jotakin näistä: {known}. Voit antaa myös mitat, esimerkiksi 210 x 297 mm."
  not-a-color: "”{text}” ei ole väri.\nAnna arvo, kuten \"#ff8800\", tai värin nimi suomeksi tai englanniksi: {known}."
  not-shipped: "”{text}” ei ole valmiiden joukossa.\nKäytä jotakin näistä: {known}. Voit antaa myös oman .yaml-tiedoston nimen."
  unknown-phrase: "Tekstiä ”{key}” ei ole.\nKomento ”rodprint init wording-fi” tekee tiedoston, jossa ne ovat kaikki."
  unknown-blank: "Tässä tekstissä ei ole täydennettävää kohtaa ”{blank}”.\nSen kohdat ovat: {known}."
  not-a-roll: "Heitossa on viisi lukua, mutta tässä on {n}.\nKirjoita valkoinen ensin, esimerkiksi 3,2,0,1,1."
  not-a-cell: "”{text}” ei ole ruutu eikä suorakulmio.\nKirjoita ruutu muodossa B3 ja suorakulmio muodossa A1-C2."

  # Kuviot ja alustat
  unknown-figure: "Kuviota ”{text}” ei ole.\nMäärittele se kohdassa ”figures:” tai piirrä se näin: XXX./XXXX."
  strange-mark: "Merkki ”{mark}” ei käy kuvioon.\nPiirrä ruudut X-kirjaimilla ja tyhjät kohdat pisteillä."
  mixed-marks: "Kuviossa on sekä {first} että {second}, ja kumpi tahansa voisi olla ruutu.\nPiirrä ruudut X-kirjaimilla ja tyhjät kohdat pisteillä."
  spaces-in-figure: "Kuvion rivillä on välilyöntejä, tai rivit alkavat eri sarakkeista.\nMerkitse jokainen tyhjä kohta pisteellä ja aloita kaikki rivit samasta sarakkeesta."
  drawing-needs-block: "Kuvion ensimmäinen rivi on samalla rivillä kuin sen nimi.\nKirjoita kaksoispisteen perään | ja kaikki kuvion rivit sen alle."
  no-cells: "Kuviossa ei ole ruutuja.\nPiirrä ruudut X-kirjaimilla ja tyhjät kohdat pisteillä."
  figure-in-pieces: "Kuvio on {n} osassa: rivin {row} sarakkeen {column} ruutu on irti ensimmäisestä osasta.\nRuutujen pitää olla sivuistaan kiinni toisissaan. Kulma ei riitä."
  figure-too-big: "Kuvio {letter} on {columns} ruutua leveä ja {rows} korkea, mutta paperille mahtuu {most_columns} × {most_rows}.\nPienennä tai käännä kuviota tai käytä isompaa paperia. ”cell: {cell}mm” mahtuisi, mutta oikeat sauvat eivät sopisi."
  board-needs-figures: "Alustalla ei ole kuvioita.\nAnna ”figures”, ”generate: 8” tai ”set” ja jokin näistä: {known}."
  too-few-figures: "{rounds} kierroksen peliin tarvitaan {rounds} kuviota, mutta alustalla on {n}.\nLisää kuvioita tai aseta ”rounds: {n}”."
  only-for-generated: "”{key}” ei vaikuta tähän alustaan.\nSe kuuluu yhteen avaimen ”generate” kanssa."
  sets-left-out: "Sarjoja on {n} mutta kopioita vain {copies}, joten kaikki sarjat eivät tulostu.\nSaat kaikki asetuksella ”copies: {n}”."
  generate-no-room: "{n} näin suurta kuviota ei mahdu yhdelle sivulle.\nPienennä asetusta ”generate”, ”areas” tai ”cell” tai käytä isompaa paperia."
  generate-too-few-shapes: "Näistä pinta-aloista ei saada {n} erilaista paperille mahtuvaa kuviota.\nLaajenna väliä ”areas”, pienennä asetusta ”generate” tai ”cell” tai salli aukot (”holes”)."
  generate-not-fair: "Tasaväkisiä erilaisia alustoja löytyi vain {found}/{n}.\nLaajenna väliä ”areas”, suurenna asetusta ”generate”, valitse helpompi ”level” tai tulosta vähemmän."

  # Muut materiaalit
  per-needs-pupils: "”per: {per}” tarvitsee tiedon oppilaista.\nLisää ”pupils: 24” tai oppilaslista tai käytä avainta ”copies”."
  paper-too-small: "Materiaali ei mahdu paperille.\nKäytä isompaa paperia."
  cell-too-big: "Näin suuret ruudut eivät mahdu paperille.\nSuurin mahtuva on ”cell: {most}mm”."
  margin-too-wide: "Marginaalit eivät jätä tilaa ruudukolle.\nPienennä asetusta ”margin”."
  grid-too-big: "Paperille mahtuu tätä kokoa enintään {columns} saraketta ja {rows} riviä.\nVähennä niitä tai aseta ”cell: {cell}mm”."
  die-too-big: "Näin suuri noppa ei mahdu paperille.\nSuurin mahtuva on ”size: {most}mm”."
  not-six-faces: "Nopassa on kuusi tahkoa, mutta tässä on {n}.\nLuettele kuusi, esimerkiksi [1, 2, 3, 4, 5, 0]. Pane \"lainausmerkkeihin\" tahko, jossa on pilkku."
  no-rods: "Näistä nopista ei saa koskaan sauvoja.\nJätä peliin ainakin yksi väri."
  not-two-dice: "Ruutuvaltauksissa on kaksi noppaa, mutta tässä on {n}.\nAnna kaksi, kumpikin omalla rivillään: ”- faces: [1, 2, 3, 4, 5, 6]”."
  capture-faces: "Nämä tahkot eivät käy ruutuvaltauksiin.\nKäytä kokonaislukuja 0–{most}. Kaikki eivät saa olla nollia."
  cannot-fill: "Näillä nopilla ei voi koskaan täyttää tasan {cells} ruutua.\nLähin toimiva koko on ”columns: {columns}” ja ”rows: {rows}”. Myös toinen voittotapa käy."
  capture-never-fits: "Alueet eivät mahdu paperille edes {least} mm:n ruuduilla.\nVähennä sarakkeita, rivejä tai sivun pelejä tai käytä isompaa paperia."
  cell-chosen: "10 mm:n ruudut eivät mahdu, joten ruudun koko on {cell} mm.\nHyväksy se asetuksella ”cell: {cell}mm” tai käytä isompaa paperia."
  capture-has-two: "Ruutuvaltauksissa on kaksi pelaajaa.\nAnna kaksi tai poista ”players”."
  only-for-capture: "”{key}” kuuluu vain ruutuvaltauksiin.\nPoista se tai lisää ”game: capture”."
  pack-figure-too-big: "Kuvio ei mahdu oikeassa koossa ”pack”-tehtävään.\nKäytä kuvioita, joissa on enintään {columns} saraketta ja {rows} riviä, tai jätä ”pack” pois."
  too-few-tasks: "Näistä kuvioista ja nopista saa monisteeseen vain {n} erilaista ”{type}”-tehtävää.\nPienennä asetusta ”count”, jätä ”{type}” pois tai anna lisää tai toisenlaisia kuvioita."
  level-not-met: "Näistä kuvioista ja nopista ei aina saa tason ”{level}” ”{type}”-tehtävää, joten osa on helpompia tai vaikeampia.\nAnna lisää kuvioita tai valitse toinen taso."

  # Oppilaslistat
  not-a-pupil: "Tämä ei ole oppilas.\nKirjoita nimi tai nimi ja taso: ”Aino: helppo”."
  not-a-class-list: "Tiedostoa {file} ei voi lukea oppilaslistana.\nTallenna se ilman salasanaa muodossa .xlsx, .csv tai .txt."
  no-pupils: "Oppilaslistassa ei ole nimiä.\nKirjoita yksi nimi kullekin riville."
  which-column: "Ei ole selvää, missä sarakkeessa nimet ovat: {known}.\nKerro se asetuksella ”name-column”, esimerkiksi ”name-column: 2” tai etu- ja sukunimelle ”2+1”."
  which-sheet: "Ei ole selvää, millä välilehdellä luokka on: {known}.\nKerro se asetuksella ”list-sheet”."
  no-such-column: "Oppilaslistassa ei ole saraketta ”{text}”.\nAnna sarakkeen otsikko, kirjain tai numero."
  row-skipped: "Tätä riviä ei luettu oppilaaksi: {text}\nJos se on oppilas, kirjoita nimi otsikon ”Nimi” alle."
  encoding-guessed: "Tiedosto luettiin merkistöllä {encoding}.\nJos kirjaimet tulostuvat väärin, tallenna se UTF-8-muodossa tai aseta ”list-encoding”."
  name-order-guessed: "Listassa ei ole otsikoita, joten nimet tulostetaan sarakkeiden järjestyksessä: {name}.\nVoit vaihtaa järjestyksen asetuksella ”name-column: {swapped}”."
  name-column-guessed: "Listassa ei ole otsikoita, joten nimet otettiin sarakkeesta {column}: {name}.\nVoit vaihtaa sarakkeen asetuksella ”name-column”."
  level-column-guessed: "Listassa ei ole otsikoita, ja sarake {column} luettiin tasoiksi.\nJos siinä on jotain muuta, aseta ”level-column: none”."
  no-such-sheet: "Nimellä tai tunnuksella ”{text}” ei löydy yhtä tiettyä arkkia.\nAnna nimi niin kuin se on oppilaslistassa tai tunnus vastaussivulta."
  nothing-per-pupil: "Mikään materiaali ei ole ”per: pupil”, joten oppilaille ei tule omia tiedostoja.\nLisää materiaaliin ”per: pupil”."

  # Komennot ja pelipöytäkirjat
  unknown-flag: "Valitsinta {text} ei ole.\nOhjeet: ”{command} --help”."
  missing-argument: "{text} puuttuu.\nOhjeet: ”{command} --help”."
  bad-usage: "Komento on virheellinen: {text}\nOhjeet: ”{command} --help”."
  score-what: "Anna joko tiedostoja tai yksi kierros.\nEsimerkiksi: rodprint score --figure XXX/XXX --roll 1,1,1,0,0"
  analyze-what: "Anna yksi asetustiedosto tai kuvioita.\nEsimerkiksi: rodprint analyze class-kit"
  csv-name: "Luokan taulukkoon tarvitaan pelejä sekä nimi, jonka pääte on .csv.\nEsimerkiksi: rodprint score a.pdf b.pdf --csv luokka.csv"
  nothing-to-analyze: "Asetustiedostossa ei ole alustoja eikä pelipohjia.\nLisää materiaali ”board” tai ”capture-sheet”."
  not-a-checker: "Tämä ei ole rodprintin tarkistin, tai sen kentät ovat kadonneet.\nTäytä NIMI-checker.pdf ja tallenna se. Älä tulosta sitä PDF-tiedostoksi."
  not-a-record: "Tämä on asetustiedosto eikä pelipöytäkirja.\nPöytäkirjassa on ”players” kierroksineen, ja asetustiedoston voi nimetä avaimella ”config”."
  no-such-board: "Alustaa {number} ei ole: pelissä on {n} alustaa.\nTarkista numero sekä ”boards” tai ”config”."
  not-on-board: "Pelaajan alustalla ei ole kuviota {text}.\nSen kuviot ovat: {known}."
  record-needs-boards: "Kuvio {text} ei ole millään tunnetulla alustalla.\nLisää pöytäkirjaan ”boards” tai ”config” tai anna kuvion muoto."
  too-many-rounds: "Pelissä on vain {rounds} kierrosta.\nPoista tämä kierros tai muuta asetusta ”rounds”."
  record-needs-turns: "Voittotavan ”{mode}” peliä ei voi tarkistaa näillä tiedoilla.\nLuettele vuorot (”turns”), kussakin ”throw” ja ”block”. Tavoissa 1a–2a riittää ”throws”."
