tasks:
  keys:
    tasks:
      label: Tehtävät
      help: "Kukin on tehtävätyyppi, jolle voi antaa myös luvut, kuvion tai sanat. Jos et valitse yhtään, ne valitaan luokka-asteen mukaan."
    grade:
      label: Luokka-aste
      help: "Tälle materiaalille, jos se on eri kuin muulla tunnilla."
    versions:
      label: Versiot
      help: "Jokaiselle oma, koko luokalle sama, 2–6 versiota vuorotellen tai jokaiselle tasolle oma."
    count:
      label: Tehtävien määrä
      help: "Yhdessä monisteessa. Oletuksena yksi kutakin tyyppiä."
    level:
      label: Taso
      help: "Oppilaille, joilla ei ole omaa tasoa oppilaslistassa. Taso ei näy oppilaan monisteessa."
    part:
      label: Jakson osa
      help: "Osa 1 on oppilaan omaa tasoa helpompi ja osa 3 vaikeampi. Jokaisessa osassa on omat tehtävätyyppinsä."
    instructions:
      label: Oma ohje
      help: "Tulostetaan otsikon alle."
    figures:
      label: Omat kuviot
      help: "Tehtävissä käytetään näitä arvottujen kuvioiden sijasta."
    set:
      label: Kuviosarjat
      help: "Tehtävissä käytetään näiden sarjojen kuvioita."
task-entry:
  keys:
    level:
      label: Taso
      help: "Tälle tehtävälle oppilaan tasosta riippumatta."
    only-grade:
      label: Vain luokka-asteelle
      help: "Oppilaat, joiden oma luokka-aste tämä on, saavat näin merkityt tehtävät kaikkien muiden sijaan."
    rung:
      label: Porras
      help: "Korttipakassa: millä vaikeusportaalla 1–6 kortti on. Oletuksena sen paikka ratkaisee."
    variant:
      label: Muunnelma
      help: "Toinen luku arpoo toisen tehtävän."
    items:
      label: Kohtia
      help: "Näin monta lyhyttä kohtaa (a, b, c…) saman ohjeen alle."
    show:
      label: Esitystapa
      help: "Oletuksena edetään sauvoista pieniin kuviin ja pelkkiin lukuihin."
    prompt:
      label: Oma tehtävänanto
      help: "Tulostetaan valmiin tehtävänannon tilalle."
    answer:
      label: Vastaus
      help: "Vastaussivua varten."
    shape:
      label: Kuvio
      help: "Piirros, kuten XXX/XX., tai kuvion nimi."
    shapes:
      label: Kuviot
      help: "Piirrokset, kuten XXX/XX., tai kuvioiden nimet."
    roll:
      label: Sauvat
      help: "Kunkin värin määrä valkoisesta alkaen."
    lengths:
      label: Sauvat
      help: "Pituudet järjestyksessä."
    length:
      label: Sauva
      help: "Sen pituus."
    whole:
      label: Koko pituus
      help: "Senttimetreinä."
worksheet:
  label: Tehtävämoniste
  help: "Monisteet vastauksineen: jokaiselle oppilaalle oma tai kaikille sama."
  keys:
    per-page:
      label: Monisteita sivulla
      help: "Jos valitset 2, moniste on puolen sivun kokoinen ja välissä on leikkausviiva. Mitään ei pienennetä."
    examples:
      label: Mallitehtävät
      help: "Malli on kunkin tyypin ensimmäisen tehtävän vieressä. Oletuksena vain luokilla 1 ja 2."
task-cards:
  label: Tehtäväkortit
  help: "Numeroitu, laminoitava pakka. Tehtävät vaikeutuvat, ja vastaus on kortin takana."
  keys:
    count:
      label: Korttien määrä
      help: "Yhdessä pakassa. Oletuksena 18."
    level:
      label: Taso
      help: "Pakka alkaa tätä helpommalta tasolta ja päättyy tätä vaikeammalle."
ready:
  grade-1: {label: Monisteet 1. luokalle, help: "Kymmenylitystä, hajotelmia, pinta-alaa ja peittämistä lukualueella 0–20. Oikeat sauvat sopivat kuviin."}
  grade-2: {label: Monisteet 2. luokalle, help: "Kymmeniä ja ykkösiä, kertolaskun alkeita, pakkaamista ja pinta-alaa mallin mukaan."}
  grade-3: {label: Monisteet 3. luokalle, help: "Kerto- ja jakolaskua, murtolukujen alkeita, piiriä ja pakkaamista."}
  grade-4: {label: Monisteet 4. luokalle, help: "Jakolaskua, murtolukuja, tuntematon luku, symmetriaa ja pinta-alaa."}
  grade-5: {label: Monisteet 5. luokalle, help: "Murto- ja desimaalilukuja, yhtälöitä, prosentteja, tilavuutta ja todennäköisyyden alkeita."}
  grade-6: {label: Monisteet 6. luokalle, help: "Prosentteja, yhtälöitä, keskiarvoa, koordinaatistoa ja tilavuutta."}
  unit: {label: Kokonainen jakso, help: "Jokaiselle oppilaalle kolme vaikeutuvaa monistetta, luokalle tehtäväkortit ja opettajalle vastaukset."}
  task-cards: {label: Tehtäväkortit, help: "Laminoitava pakka, jossa vastaus on kortin takana."}
  worksheet: {label: Yksi lyhyt moniste, help: "Pinta-ala ja piiri sekä vastaukset."}
  worksheets: {label: Pakkauspelin monisteet, help: "Jokaiselle oppilaalle oma moniste pelistä sekä vastaukset."}
