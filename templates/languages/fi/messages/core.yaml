# Komentojen viestit. Ongelmassa syy on ennen merkintää \n ja korjausohje sen jälkeen.
did-you-mean: "Tarkoititko ”{guess}”?"
warning: varoitus
interrupted: Keskeytetty. Aiemmat tiedostot ovat ennallaan.
watching: Odotetaan muutosta. Lopeta painamalla Ctrl+C.
checked: kunnossa.
cannot-open: Tiedosto {file} ei auennut. Avaa se kansiosta.
no-winner: Ei voittajaa.
layer: Kerros {number}
stage: {boards: Alustat, sheets: Sivut, checkers: Tarkistimet, odds: Todennäköisyydet, pdf: PDF, svg: SVG, png: PNG}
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
  print-but-two-sided: "Tulosta kuitenkin sivut {pages} kaksipuolisina, kääntö pitkän reunan yli."
  print-two-sided: "Tulosta 100 %:n koossa (todellinen koko) kaksipuolisena, kääntö pitkän reunan yli."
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
  instructions: kirjainta monisteen ohjeessa
  materials: materiaalia, noppaa, sarjaa tai pelaajaa yhdessä luettelossa
  pupils: oppilasta
  pages: sivua yhdestä asetustiedostosta
  figure-cells: ruutua kuviossa tai palassa
  board-figures: kuviota alustalla
  generated-boards: arvottua alustaa yhdessä materiaalissa
  tasks: tehtävää yhdessä materiaalissa
  grid-lines: ruutua ruudukon sivulla
  grid-dots: pistettä ruudukossa
  picture-size: kilotavua muussa kuin SVG-kuvassa
  picture-pixels: pikseliä kuvassa
  svg-size: kilotavua SVG-kuvassa
  svg-elements: osaa SVG-kuvassa, kun toistot lasketaan mukaan
  fonts: omaa fonttia
  font-size: kilotavua fontissa
  workbook-size: kilotavua työkirjassa pakattuna tai purettuna
  list-size: kilotavua tekstimuotoisessa oppilaslistassa
  list-rows: riviä oppilaslistassa
  list-columns: saraketta oppilaslistassa
  filled-pdf-size: kilotavua täytetyssä tarkistimessa
  request-size: kilotavua oppitunnissa ja sen tiedostoissa studiossa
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
  cannot-write: "Tänne ei voi kirjoittaa: {reason}. Aiemmat tiedostot ovat ennallaan.\nValitse toinen kansio valitsimella -o."
  cannot-print: "Komennon tulostetta ei voi kirjoittaa: {reason}.\nVapauta tilaa tai ohjaa tuloste muualle."
  disk-full: "Levy on täynnä. Aiemmat tiedostot ovat ennallaan.\nVapauta tilaa tai valitse toinen kansio valitsimella -o."
  file-locked: "Tiedosto on käytössä tai kirjoitussuojattu. Aiemmat tiedostot ovat ennallaan.\nSulje se PDF-ohjelmasta ja yritä uudelleen."
  file-kept: "Tiedosto ei ollut rodprintin tekemä, tai sitä oli muutettu.\nSe on tallessa nimellä {file}."
  already-exists: "Tiedosto on jo olemassa, eikä siihen koskettu.\nAnna toinen nimi valitsimella -o."
  same-name: "Tämä asetustiedosto korvaisi tiedoston {other} tulosteet.\nNimeä toinen niistä uudelleen."
  ready-not-own: "Käytettiin valmista asetustiedostoa eikä tätä.\nOmasi saat komennolla: rodprint build {name}.yaml"
  not-a-font: "{file} ei ole fontti.\nKäytä .ttf-, .otf- tai .ttc-tiedostoa."
  color-font: "{file} on värifontti, eikä sen värejä voi tulostaa.\nEmojit tulostuvat ääriviivoina ilman sitäkin. Jos haluat värit, valitse tahkolle kuva."
  no-font-has: "Missään fontissa ei ole merkkiä ”{letter}” ({name}).\nAnna sopiva fontti asetuksella ”font”, esimerkiksi ”font: OmaFontti.ttf”."

  # YAML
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
  phrases-unused: "Näitä tekstejä ei enää tulosteta: {known}.\nPoista ne. ”rodprint init wording-fi” kirjoittaa tiedoston, jossa on nykyiset tekstit."
  unknown-blank: "Tekstissä ”{key}” ei ole täydennettävää kohtaa ”{blank}”, joten sen tilalle tulostetaan vakioteksti.\nKäytä siinä vain näitä kohtia: {known}."

  # Kuviot ja alustat

  # Muut materiaalit
  per-needs-pupils: "”per: {per}” tarvitsee tiedon oppilaista.\nLisää ”pupils: 24” tai oppilaslista tai käytä avainta ”copies”."

  # Oppilaslistat
  no-such-sheet: "Nimellä tai tunnuksella ”{text}” ei löydy yhtä tiettyä arkkia.\nAnna nimi niin kuin se on oppilaslistassa tai tunnus vastaussivulta. Tunnukset riippuvat siemenluvusta (seed), joka on nyt {seed}: käytä samaa kuin arkkia tehtäessä."
  nothing-per-pupil: "Mikään materiaali ei ole ”per: pupil”, joten oppilaille ei tule omia tiedostoja.\nLisää materiaaliin ”per: pupil”."

  # Komennot ja pelipöytäkirjat
  unknown-flag: "Valitsinta {text} ei ole.\nOhjeet: ”{command} --help”."
  missing-argument: "{text} puuttuu.\nOhjeet: ”{command} --help”."
  bad-usage: "Komento on virheellinen: {text}\nOhjeet: ”{command} --help”."
