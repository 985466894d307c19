# Studions motor och verktygen för figurer, tärningar och resultat.
engine:
  too-large: Filerna är för stora tillsammans. Lämna bort några eller gör bilderna mindre.
  no-server: Studion har stängts på den här datorn. Starta ”rodprint studio” igen och försök sedan på nytt.
  no-engine: Webbläsaren kunde inte starta studion. Uppdatera webbläsaren, eller hämta filen på nytt ifall den är ofullständig.
  failure: Något gick fel i rodprint. Din lektion är oförändrad.
  licences: Licenser
  made-with: rodprint {version} använder de här typsnitten och biblioteken.
editor:
  color: Färg
  usual-color: Den vanliga färgen
  undo: Ångra
  redo: Gör om
figure-editor:
  draw: Rita egna…
  edit: Ändra figurerna…
  count: "{n} figurer"
  count-one: 1 figur
  title-bar: Rita figurer
  figures: Figurer
  figure: Figur {letter}
  new: Ny figur
  shipped-button: Färdig figur
  shipped-title: Börja från en färdig figur
  add-all: Lägg till alla {n}
  full: Det finns plats för {n} figurer. Ta först bort några.
  turn: Vrid
  mirror: Spegla
  copy: Gör en kopia
  remove: Ta bort figuren
  title: Rubrik
  name: Figurens namn i lektionen
  tools: Verktyg
  details: Detaljer
  tool: {squares: Rutor, line: Rita en linje, wipe: Sudda detaljer}
  grid: Rutnät att rita i
  how: Dra för att fylla rutor. Börja på en fylld ruta för att sudda.
  how-details: Tryck eller rita på figuren. Detaljerna skrivs ut ljusa, så att rutorna ännu går att räkna.
  keys: Flytta med piltangenterna. Mellanslag fyller eller tömmer en ruta, eller lägger till detaljen. Skift och pil ritar.
  at-filled: Rad {row}, kolumn {column}, fylld
  at-empty: Rad {row}, kolumn {column}, tom
  squares: "{n} rutor"
  squares-one: 1 ruta
  fact:
    area: Area
    size: Bredd × höjd
    perfect: Ett kast fyller den exakt
    all-in: Kastets alla stavar ryms
    mean: Medeltal om den alltid väljs
  fault:
    pieces: Figuren är i {n} delar. Foga ihop dem sida mot sida eller sudda de röda rutorna.
    too-many-squares: En figur kan ha högst {most} rutor. Sudda några.
    too-large: För stor. På pappret ryms {columns} rutor på bredden och {rows} på höjden. Gör figuren mindre eller vrid den.
  strays: "{n} detaljer ligger utanför figuren och lämnas bort."
  strays-one: En detalj ligger utanför figuren och lämnas bort.
  mend-first: Rätta eller ta bort den här figuren först.
  board: Väntade poäng på {n} omgångar
  board-one: Väntade poäng på en omgång
  own: Din spelplan
  shipped: Färdiga serier
  verdict:
    fair: Rättvis. Spelplanen är lika bra som de färdiga serierna.
    weaker: Spelplanen ger färre poäng än de färdiga serierna.
    stronger: Spelplanen ger fler poäng än de färdiga serierna.
    too-few-figures: Ett spel behöver minst {n} figurer, en för varje omgång.
    too-few-figures-one: Ett spel behöver minst en figur.
    unknown: Ingen färdig serie har figurer för så många omgångar.
  make-fair: Gör den rättvis
  added: "{n} figurer lades till. Dina egna är oförändrade."
  added-one: En figur lades till. Dina egna är oförändrade.
  suggest: Föreslå en ruta
  hint-add: Lägg till den gula rutan, så blir spelplanen cirka {points} poäng bättre.
  hint-remove: Ta bort den gula rutan, så blir spelplanen cirka {points} poäng bättre.
  no-hint: Ingen enskild ruta skulle göra figuren bättre.
  take-hint: Gör så
  open: Öppna en serie
  save: Spara som serie
  file-name: mina-figurer
dice-editor:
  ordinary-pair: Två vanliga tärningar
  own: Egna tärningar
  make: Gör egna…
  edit: Ändra sidorna…
  how: Skriv ett tal, ett ord eller en emoji på varje sida, eller välj en bild. Flera bilder hamnar på sidorna i tur och ordning.
  how-pair: Rutkampen behöver två tärningar med ett tal på varje sida.
  die: Tärning {number}
  count: Sidor
  name: Namn
  face: Sida {number}
  picture-for: Välj en bild till sida {number}
  no-picture: Ta bort bilden från sida {number}
  pictures-over: Bara de {n} första bilderna rymdes på sidorna.
  pictures-over-one: Bara den första bilden rymdes.
  blank: En sida är tom. Skriv något på den eller välj färre sidor.
  add: Lägg till en tärning
  remove: Ta bort tärning {number}
results:
  drop: Släpp elevernas spel här
  how: Ifyllda och sparade PDF-poängkollar, resultat som sparats på pekplattan eller spelprotokoll. De stannar på den här datorn.
  choose: Välj filer
  files: Filer
  leave-out: Lämna bort {file}
  reading: Spelen läses
  games: "{n} spel räknades."
  none: Det finns inga spel i de här filerna.
  by-pupil: Klassen
  by-game: Spel för spel
  save: Spara tabellen (CSV)
  file-name: resultat
