task:
  named: "Tehtävä {number}: {name}"
  hint: Muokkaa tehtävää napsauttamalla sitä sivulla.
  tools: "Muokkaa tehtävää {number}"
  add: Lisää tehtävä
  usual: Käytä luokka-asteen tehtäviä
  usual-told: Tehtävät valitaan taas luokka-asteen mukaan. Saat omasi takaisin kumoamalla.
  only-grade: "Nämä tehtävät ovat oppilaille, joiden oma luokka-aste on {grade}. Muilla on omansa."
  apart: "Oppilailla, joiden oma luokka-aste on {grades}, on omat tehtävät. Muokkaa niitä heidän monisteessaan."
  unread: Tehtävät näkyvät tässä, kun tunnin virheet on korjattu.
  marking: Korjaustaulukko
  half: Puolikas arkki. Sivulle tulee kaksi ja niiden väliin leikkausviiva.
  do:
    another: Arvo uusi
    easier: Helpompi
    harder: Vaikeampi
    change: Luvut, kuvio
    words: Teksti
    items: Kohdat a, b, c
    same: Sama kaikille
    more: Lisää tällaisia
    up: Ylemmäs
    down: Alemmas
    remove: Poista
  told:
    last: Monisteessa on oltava ainakin yksi tehtävä. Lisää ensin toinen.
    no-other: Muita tällaisia tehtäviä ei ole. Kokeile toista tasoa tai muuta lukuja.
    words-gone: Oma tekstisi koski edellisen tehtävän lukuja, joten uudessa tehtävässä on valmis teksti.
    words-fixed: Tekstisi koskee tämän tehtävän lukuja, joten kaikki saavat nyt juuri tämän tehtävän.
  picker:
    own: Kirjoita oma kysymys. Voit lisätä kuvion, sauvoja ja vastausviivoja.
    for-grade: "{grade}. luokalle"
    others: Muut luokka-asteet
    grades: "luokat {grades}"
    grades-one: "{grades}. luokka"
  form:
    dealt: Tyhjiksi jättämäsi kohdat arvotaan kullekin oppilaalle. Harmaat arvot ovat tästä monisteesta.
    same: Kaikki saavat juuri tämän tehtävän.
    fill: Täytä näillä arvoilla
    ours: Ota valmis teksti pohjaksi
    question: Oma kysymyksesi
    steering: Mitä arvotaan
    item: Kohta
    deal: Arvotaan
    "yes": Kyllä
    "no": Ei
    rod: "{n} cm"
    clear: Tyhjennä
    draw: Piirrä napsauttamalla tai vetämällä.
    rows: Erota rivit puolipisteellä.
    picture: Tehtävä sellaisena kuin se tulostuu
