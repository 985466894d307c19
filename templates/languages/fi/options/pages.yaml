capture:
  label: Ruutuvaltausten pelipohja
  help: "Yhden parin pelipohja: kaksi puolta, jotka kohtaavat keskiviivalla."
  keys:
    cell: {label: Ruudun koko, help: "Ruudun sivu. Oletuksena 10 mm tai suurin, joka mahtuu."}
    per-page: {label: Pelejä sivulla, help: "Kun pelejä on enemmän, ruudut pienenevät."}
    games: {label: Pelejä parille, help: "Sivuja tulostetaan näin moneen peliin."}
conversion:
  label: Pelaa yhdellä nopalla
  help: "Taulukko, jonka avulla pakkauspeliä voi pelata yhdellä tavallisella nopalla viiden sijasta."
grid:
  label: Ruutupaperi
  help: "Ruutuja, pisteitä, kolmioita, kuusikulmioita, millimetripaperia tai koordinaatisto keskellä sivua."
  keys:
    cell: {label: Ruudun koko, help: "Ruudun, kolmion tai kuusikulmion sivu."}
    style: {label: Kuviointi, help: Paperin viivat tai pisteet.}
    columns: {label: Ruutuja vaakaan, help: Oletuksena niin monta kuin mahtuu.}
    rows: {label: Ruutuja pystyyn, help: Oletuksena niin monta kuin mahtuu.}
    bold-every: {label: Paksut viivat, help: "Paksuntaa viivan tai pisteen tasavälein, esimerkiksi joka viidennen."}
    color: {label: Väri, help: Viivojen tai pisteiden väri. Mustavalkoinen ulkoasu ei käytä sitä.}
    weight: {label: Viivan paksuus, help: Piste on neljä kertaa viivan levyinen.}
    margin: {label: Marginaali, help: Ruudukon ja paperin reunan pienin väli.}
    orientation: {label: Paperin suunta, help: Oletuksena paperin oma suunta.}
    scale-check:
      label: Mittapalkit
      help: "Tulostaa 5 cm:n palkit. Ne ja arkin tunnus tarvitsevat 10–13 mm:n marginaalin."
rules:
  label: Säännöt
  help: Pelin säännöt kuvakertomuksena. A3-koossa ja sitä suurempana niistä tulee juliste.
  keys:
    game: {label: Peli, help: Minkä pelin säännöt tulostetaan.}
    mode: {label: Voittotapa, help: "Vain ruutuvaltauksiin. Oletuksena ne, jotka ovat tunnin pelipohjissa."}
teacher-page:
  label: Opettajan sivu
  help: "Valmistelut, pelin tavoitteet, kesto ja kysymyksiä oppilaille."
  keys:
    game: {label: Peli, help: Mistä pelistä sivu kertoo.}
ready:
  rules: {label: Pakkauspelin säännöt, help: Yksi kuvitettu sivu jokaiseen pöytään.}
  capture-sheet: {label: Ruutuvaltausten pelipohja, help: Yksi pelipohja parille.}
  capture-kit:
    label: Ruutuvaltausten oppitunti
    help: "Pelipohjat neljään peliin, pistelomake ja säännöt jokaiselle parille sekä opettajan sivu."
