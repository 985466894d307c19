figure-editor:
  by: Ritad av
pile:
  next: Nästa elev
  nobody: Ingen
  progress: "Elever som har en figur: {done} av {all}"
  waiting: "Kvar att rita: {names}"
  no-names: Skriv elevernas namn på fliken Klass, så får var och en sin egen figur på sin spelplan.
  how: Tryck på ”Nästa elev”, rita elevens figur och tryck igen. Tryck på ”Klar” när högen är slut.
  remove-unsigned: Ta bort de {n} figurer som inte är någons
  remove-unsigned-one: Ta bort figuren som inte är någons
  dropped: Figurerna i {names} finns nu i lektionen.
  steps:
    title: Klassens egna figurer
    design: Kopiera sidan ”Hitta på en figur” och låt varje elev rita en.
    draw: Tryck på ”Ändra figurerna…” nedan och rita av elevernas figurer i stället för våra.
    print: Spara PDF-filen. Varje elev får en rättvis spelplan med sin egen figur.
generous:
  spare: Lämna bort figur {letter}, så väntas spelplanen ge ungefär {total} poäng.
  no-spare: Att lämna bort en figur skulle inte hjälpa. Välj en figur och tryck på ”Föreslå en ruta”.
  hint-add: Lägg till den gula rutan, så ger spelplanen ungefär {points} poäng mindre.
  hint-remove: Ta bort den gula rutan, så ger spelplanen ungefär {points} poäng mindre.
  no-hint: Ingen enskild ruta i den här figuren skulle hjälpa. Pröva en annan figur.
