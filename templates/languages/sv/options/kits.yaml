home-sheet:
  label: Sida för att spela hemma
  help: "Några rader till vårdnadshavarna, regler för en vanlig tärning, en poängtabell och pappersstavar. Dessutom behövs en spelplan."
tournament:
  label: Turnering
  help: "Vem som sitter var i varje spel, en resultattavla för väggen och diplom."
  keys:
    game: {label: Spel, help: "Vilket spel som spelas."}
    games: {label: Antal spel, help: "Klassen byter bord efter varje spel."}
    diplomas: {label: Diplom, help: "Vem som får ett."}
board:
  keys:
    pick: {label: Figurer på varje spelplan, help: "Varje spelplan får så här många av figurerna, så att alla används och spelplanerna blir lika bra."}
    kept: {label: Bevarade spelplaner, help: "Studion skriver detta när klassen ändras, så att de som är kvar behåller sina spelplaner. Det gäller tills figurerna, reglerna eller `seed` ändras."}
    point-boxes: {label: Rutor för poäng, help: "Utan dem kan spelplanen användas igen, och poängen skrivs på poängblanketten."}
figure:
  keys:
    by: {label: Ritad av, help: "Elevens förnamn skrivs ut vid figuren. Med `pick` kommer figuren på elevens egen spelplan."}
ready:
  our-figures:
    label: Klassens egna figurer
    help: "Varje elev ritar en figur. Du för in dem, och alla får en rättvis spelplan med sin egen figur."
  tournament:
    label: En turnering
    help: "Nya motståndare i varje spel, en resultattavla och diplom."
  home-kit:
    label: Ett spel att ta hem
    help: "Två blad åt varje barn. Hemma behövs bara en sax och en vanlig tärning."
