board:
  label: Pelialusta
  help: "Pakkauspelin alusta: kirjaimin merkityt kuviot oikeassa koossa."
  keys:
    figures:
      label: Omat kuviot
      help: "Omia piirroksia tai valmiita kuvioita. Ne saavat kirjaimet A, B, C… tässä järjestyksessä."
    set:
      label: Valmiit kuviot
      help: "Valmis sarja tai oma tiedosto. Useampi sarja jaetaan vuorotellen."
    generate:
      label: Uusia kuvioita alustalle
      help: "Näin monta kuviota arvotaan. Jokainen saa erilaisen mutta yhtä hyvän alustan."
    level:
      label: Vaikeustaso
      help: "Kuinka vaikea arvottuja kuvioita on pakata."
    balance:
      label: Tee alustasta reilu
      help: "Omat kuviot säilyvät, ja uusia lisätään vain sen verran, että alusta on yhtä hyvä kuin muut alustat tai valmiit sarjat."
    areas:
      label: Uusien kuvioiden pinta-alat
      help: "Oletuksena noppiin sopivat: tavallisessa pelissä 12-36."
    holes:
      label: Salli aukot
      help: "Arvotuissa kuvioissa saa olla aukkoja."
    cell:
      label: Ruudun koko
      help: "Oikeat sauvat tarvitsevat koon 10mm."
    show-area:
      label: Näytä pinta-alat
      help: "Kuvion pinta-ala tulostetaan sen kirjaimen viereen."
    inner-grid:
      label: Näytä ruudut
      help: "Ruudut piirretään kuvioiden sisään."
design-sheet:
  label: Suunnittele kuvio
  help: "Moniste, johon oppilas suunnittelee oikean kokoisen kuvion luokan omalle alustalle."
  keys:
    areas:
      label: Ruutuja kuviossa
      help: "Pienin ja suurin määrä. Oletuksena noppiin sopivat: tavallisessa pelissä 12-36."
    columns:
      label: Kehyksen leveys
      help: "Ruutuina. Oletusleveydellä kuviot mahtuvat hyvin samalle alustalle."
    rows:
      label: Kehyksen korkeus
      help: "Ruutuina. Oletuskorkeudella kuviot mahtuvat hyvin samalle alustalle."
ready:
  board:
    label: Oma alusta
    help: "Alusta, jonka kuviot piirrät itse."
  fair-boards:
    label: Jokaiselle oma alusta
    help: "Jokainen oppilas saa erilaisen mutta yhtä hyvän alustan. Mukana ovat pistetaulukot."
  first-lesson:
    label: Ensimmäinen pelitunti
    help: "Pakkauspeli 6–8-vuotiaille: pienet noppaluvut ja kuviot, ei miinuspisteitä."
  design-sheet:
    label: Suunnittele kuvio
    help: "Jokainen oppilas suunnittelee kuvion ensi viikon alustalle."
