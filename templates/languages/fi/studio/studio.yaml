# Studion omat sanat. Asetusten, materiaalien ja valmiiden tuntien nimet ovat kansiossa ../options/.
common:
  add: Lisää
  cancel: Peruuta
  close: Sulje
  done: Valmis
  remove: Poista
  remove-named: Poista {name}
  language: Studion kieli
  file-line: "{file}, rivi {line}"
  unreadable: Tiedostoa ei voitu lukea. Jos se on kansio, valitse sen sisällä olevat tiedostot.
home:
  title: Matikkapelit valmiina tulostettaviksi
  lead: Pelialustoja oikeille värisauvoille, taiteltavia noppia ja monisteita vastauksineen.
  steps:
    pick: Valitse tunti
    class: Liitä nimet
    print: Tulosta
  open: Avaa tiedosto
  results: Luokan tulokset
  yours: Omat tuntisi
  all: Näytä kaikki {n}
  duplicate: "Tee kopio: {name}"
  removed: ”{name}” poistettiin.
  private: Kaikki tehdään tällä koneella. Oppilaiden nimiä ei lähetetä minnekään.
  grade: "{n}. luokka"
  choose-grade: "Valitse luokka-aste, niin näet sen aiheet ja monisteet. Valinta muistetaan."
  more: "Lisää tulostettavaa: nopat, paperit, turnaus…"
  less: Näytä vähemmän
  sections:
    games: Kaksi peliä
    grade: Aiheet luokallesi
    lessons: Kokonaiset oppitunnit
    materials: Yksittäiset materiaalit
lesson:
  back: Kaikki tunnit
  name: Tunnin nimi
  unnamed: Oppitunti
  undo: Kumoa
  redo: Tee uudelleen
  has-error: sisältää virheen
  unreadable: Tunnin tekstissä on virhe, joten lomakkeet eivät voi lukea sitä. Korjaa teksti tai kumoa muutos.
  mend: Avaa teksti
tabs:
  class: Luokka
  materials: Sivut
  settings: Asetukset
  print: Tulostus
  text: Teksti
keeping:
  failed: Selain ei voinut tallentaa muutoksiasi.
  failed-fix: Sen tallennustila on täynnä tai pois käytöstä. Tallenna tunti tiedostoksi ennen kuin suljet sivun.
  leave: Selain ei voinut tallentaa muutoksiasi. Poistutaanko tunnista, vaikka muutokset katoavat?
  other-tab: Tätä tuntia muutettiin toisella välilehdellä. Jotta mitään ei katoa, täällä tekemäsi muutokset ovat nyt tunnissa ”{name}”.
  not-here: Tuota tuntia ei ole tässä selaimessa. Tunnin voi siirtää koneelta toiselle tiedostona.
work:
  starting: Studio käynnistyy…
  page: Tehdään sivua…
  sheets: Käydään sivuja läpi…
  file: Tehdään tiedostoa…
  cancelled: Keskeytetty. Viimeisin muutoksesi ei näy sivulla.
  again: Yritä uudelleen
desk:
  title: Sivu sellaisena kuin se tulostuu
  page-keys: Sivu. Selaa nuolinäppäimillä vasemmalle ja oikealle.
  whose: Kenen moniste
  sheet: Kappale {number}/{total}
  page: Sivu {number}/{total}
  previous: Edellinen sivu
  next: Seuraava sivu
  key: Vastaukset
  zoom: Suurenna
  card: Tulosta kartongille
  paper: "Paperi: {paper}"
  behind: Näkyvissä on viimeisin onnistunut sivu.
  show-error: Näytä
form:
  more-options: Lisää asetuksia
  given: "{n} käytössä"
  unset: Ei valittu
  or: tai
  other-paper: Muu koko
  paper-size: Leveys ja korkeus
  paper-example: 210 x 280 mm
  less: "{name}: vähemmän"
  more: "{name}: enemmän"
  choose-file: Valitse tiedosto
  own-file: Käytä omaa tiedostoa
  own-color: Muu väri
  faces: "Tahkot: {name}"
class:
  names: Oppilaiden nimet
  paste: Liitä tai kirjoita nimet tähän, yksi kullekin riville. Voit liittää myös soluja taulukosta.
  read: Lue nimet
  choose-file: Valitse tai pudota oppilaslista
  private: Nimet pysyvät tällä koneella.
  earlier: Sama luokka kuin tunnissa ”{name}” ({n})
  count: Tai pelkkä oppilaiden määrä
  count-help: Monisteisiin tulee silloin viiva nimelle.
  size: "{n} oppilasta"
  size-one: "{n} oppilas"
  replace: Vaihda luokka
  no-names: Poista nimet
  from-file: Luokka luetaan tiedostosta {name}.
  review-file: Tarkista ja korjaa
  names-unused: Näitä sivuja ei vielä tulosteta joka oppilaalle, parille tai ryhmälle.
  use-names: Tulosta koko luokalle
  add: Uuden oppilaan nimi
  name: Nimi
  name-of: Oppilaan {number} nimi
  level: Taso
  table: Pöytä
  language: Kieli
  support: Tuki
  same-language: Sama kuin tunnilla
  unseated: "Vielä ilman pöytää: {names}. Merkitse pöytä, tai tulosteisiin tulee uusi pöytä."
  more: "Kieli, tuki ja poistaminen: {name}"
  next: Seuraavaksi sivut
review:
  title: Onko tämä luokkasi?
  help: Voit korjata nimen tai jättää rivin pois. Tuntiin tallentuvat vain luettavat sarakkeet.
  sheet: Työkirjan taulukko
  used: Mukana
  printed: Nimi monisteessa
  swap: Vaihda etu- ja sukunimen järjestys
  column: Mitä sarakkeessa {name} on
  also: Lue myös ”{name}”
  unread: Nämä sarakkeet luetaan vain, jos valitset ne.
  not-read: Ei lueta
  use-row: "Mukana: {name}"
  name-on: Nimi rivillä {line}
  left-out: Jätetty pois
  left-out-count: "{n} riviä jätetty pois"
  left-out-count-one: "{n} rivi jätetty pois"
  more-rows: Lisäksi luetaan {n} riviä, jotka eivät näy tässä.
  more-rows-one: Lisäksi luetaan {n} rivi, joka ei näy tässä.
  use: Ota käyttöön {n} oppilasta
  use-one: Ota käyttöön {n} oppilas
materials:
  add: Lisää sivuja
  per: {pupil: Joka oppilaalle, pair: Joka parille, group: Joka ryhmälle}
  sheets: "{n} kpl"
  sheets-one: "{n} kpl"
  up: Siirrä {name} aiemmaksi
  down: Siirrä {name} myöhemmäksi
print:
  download: Tallenna PDF
  pupils: Oppilaiden sivut
  pages: "{n} sivua"
  pages-one: "{n} sivu"
  true-size: Tulosta koossa 100 % eli ”Todellinen koko”.
  not-fit: Jos valitset ”Sovita sivulle”, sauvat eivät sovi kuvioihin.
  card: Sivut {pages} tulostetaan kartongille.
  card-one: Sivu {pages} tulostetaan kartongille.
  one-sided: Tulosta yksipuolisena.
  two-sided: Tulosta kaksipuolisena, kääntö pitkältä sivulta.
  open: Avaa tulostettavaksi
  saved: "{name} on ladatuissa tiedostoissa."
  failed: Tiedostoa ei voitu tehdä.
  keys: Vastaukset
  keys-help: Opettajalle, oppilaslistan järjestyksessä.
  also-keys: Tallenna vastaukset
  checkers: Tarkistimet
  checkers-help: Pistelomakkeet, jotka tarkistavat oppilaiden pisteet tabletilla tai tietokoneella.
  also-checkers: Tallenna tarkistin
  each: Oma PDF joka oppilaalle
  each-help: Kotiin lähetettäväksi tai oppilaan omaan kansioon.
  reprint: Yhdelle oppilaalle uudelleen
  reprint-name: Jos omat ovat hukassa. Sivut ovat samat kuin ennen, ellei tunti ole muuttunut.
  reprint-code: Kirjoita koodi monisteen alakulmasta tai sen vastauksista.
  new-versions: Uudet versiot
  new-versions-help: Sama tunti ensi viikolle, mutta eri tehtävät ja arvotut alustat.
  deal: Arvo uudet
  new-versions-made: Tämä on nyt versio {number}. Kumoamalla saat aiemmat sivut takaisin.
  lesson: Tämä tunti tiedostona
  lesson-help: Talteen tai toisella koneella avattavaksi. Tiedostossa on oppilaiden nimet.
  save: Tallenna
  save-lesson: Tallenna tunti tiedostoksi
  all: Kaikki kerralla
  all-help: Kaikki nämä ja jokainen sivu SVG-kuvana leikkuria varten.
text:
  label: Tunti YAML-tekstinä
  help: "Lomakkeet kirjoittavat tätä tekstiä, ja niin voit sinäkin. Merkillä # alkava rivi on muistiinpano."
  problems: Mikä on vialla
  line: Rivi {line}
  files-added: "Lisätty tunnin tiedostoihin: {names}"
  add-files: Lisää tekstissä mainittuja tiedostoja
