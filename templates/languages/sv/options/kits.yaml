home-sheet:
  label: Sida för att spela hemma
  help: "Några rader till vårdnadshavarna, regler för en vanlig tärning, en poängtabell och pappersstavar. Dessutom behövs en spelplan."
ready:
  home-kit:
    label: Ett spel att ta hem
    help: "Två blad åt varje barn. Hemma behövs bara en sax och en vanlig tärning."
