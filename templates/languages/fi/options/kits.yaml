home-sheet:
  label: Kotipelin ohjesivu
  help: "Viesti huoltajille, säännöt yhdelle tavalliselle nopalle, pistetaulukko ja paperisauvat. Lisäksi tarvitaan alusta."
ready:
  home-kit:
    label: Peli kotiin
    help: "Kaksi arkkia jokaiselle lapselle. Kotona tarvitaan vain sakset ja tavallinen noppa."
