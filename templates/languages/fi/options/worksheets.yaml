worksheet:
  label: Tehtävämoniste
  help: "Monisteet, joista jokainen on erilainen. Vastaukset ovat tiedostossa `NIMI-key.pdf`."
  keys:
    tasks:
      label: Tehtävätyypit
      help: "Niitä tulee vuorotellen. Jos et valitse yhtään, ne valitaan luokka-asteen mukaan."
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
  grade-1: {label: Monisteet 1. luokalle, help: "Sauvajonoja, hajotelmia ja peittämistä lukualueella 0–20. Oikeat sauvat sopivat kuviin."}
  grade-2: {label: Monisteet 2. luokalle, help: "Pitkiä sauvajonoja, hajotelmia, pakkaamista ja piirtämistä mallin mukaan."}
  grade-3: {label: Monisteet 3. luokalle, help: "Pinta-alaa, piiriä, pakkaamista ja vaihtoehtojen laskemista ilman negatiivisia lukuja."}
  grade-4: {label: Monisteet 4. luokalle, help: "Pinta-ala ja piiri senttimetreinä sekä virheen etsimistä."}
  grade-5: {label: Monisteet 5. luokalle, help: "Yhdistettyjen kuvioiden pinta-aloja, vaihtoehtojen laskemista ja todennäköisyyden alkeita."}
  grade-6: {label: Monisteet 6. luokalle, help: "Puuttuvia mittoja, parhaan kuvion valintaa ja todennäköisyyttä."}
  unit: {label: Kokonainen jakso, help: "Jokaiselle oppilaalle kolme vaikeutuvaa monistetta, luokalle tehtäväkortit ja opettajalle vastaukset. Valitse luokka-aste."}
  task-cards: {label: Tehtäväkortit, help: "Laminoitava pakka, jossa vastaus on kortin takana."}
  worksheet: {label: Yksi lyhyt moniste, help: "Pinta-ala ja piiri sekä vastaukset."}
  worksheets: {label: Pakkauspelin monisteet, help: "Jokaiselle oppilaalle oma moniste pelistä sekä vastaukset."}
