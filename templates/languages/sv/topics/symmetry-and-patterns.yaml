symmetry-and-patterns:
  title: Symmetri och mönster
  help: Fem lektioner om spegelbilder, att hitta alla figurer och mönster som upprepas eller växer, med plan och test.
  mirror:
    title: Spegelbilder
    goal: Rita färdigt en figur så att den blir symmetrisk kring en lodrät linje.
    opening: En linjal är spegel på centimeterpapper. Den ena lägger en stav på ena sidan, och den andra lägger spegelbilden. Kontrollera genom att räkna rutor från linjen.
    ending: "Eleverna hittar på en symmetrisk figur, och en kamrat söker dess linje: {design_sheet}."
    mistake: Figuren skjuts över linjen utan att vändas.
    prompt: Vilka av bokstäverna A, F, H, M, N och T har en lodrät symmetrilinje?
    answer: A, H, M och T
  lines:
    title: Symmetrilinjer
    goal: Spegla också i en vågrät linje och se vad som bevaras.
    opening: Lägg linjalen på tvären som en sjöstrand, och bygg ett hus av stavar och dess spegelbild. Räkna rutorna i ena halvan. Hur många har hela figuren?
    ending: "Packspelet: {class_kit}. Leta före spelet upp de figurer som är symmetriska."
    mistake: Rektangelns diagonal tas för en symmetrilinje. Vik ett papper och se efter.
    prompt: Hur många symmetrilinjer har en kvadrat? Och en rektangel som inte är en kvadrat?
    answer: "4 och 2"
  all:
    title: Hitta alla
    goal: Söka systematiskt och se när två figurer är samma, vridna eller vända.
    opening: "Paren lägger tre ettor sida mot sida på alla sätt. Klipp ut figurerna och vrid och vänd dem: bara två är olika. Hur kan man vara säker på det?"
    ending: "Rutkampen: {capture_kit}. Ingen får rita samma bit två gånger."
    mistake: En vriden eller vänd figur räknas som ny.
    prompt: Vilka figurer av fyra rutor har en symmetrilinje? Rita linjerna i dina figurer.
    answer: Raden (2 linjer), kvadraten (4) och T (1)
  repeat:
    title: Hitta regeln
    goal: Beskriva regeln i ett mönster som upprepas eller går i steg, och fortsätta det.
    opening: "Lägg 2, 3, 1, 2, 3, 1. Vilken del upprepas? Vilken stav blir den tionde? Lägg sedan 1, 3, 5: hur är den regeln annorlunda?"
    ending: Den ena lägger ett mönster och tar bort en stav. Den andra säger regeln och staven som fattas.
    mistake: Eleven ser bara på den sista staven. Ringa in det som upprepas, eller skriv ut stegen.
    prompt: Stavarna 2, 5, 3 upprepas om och om igen. Vilken är den 20:e staven? Hur vet du det?
    answer: "5: sex varv tar 18 stavar, och den är den andra efter dem"
  grow:
    title: Växande figurer
    goal: Beskriva hur en figur växer och räkna ut en senare utan att rita den.
    opening: Bygg ett L av 3 ettor, sedan av 5 och av 7. Vad är kvar, och vad kommer till? Gör en tabell och förutsäg den tionde figuren.
    ending: Den ena bygger tre figurer efter en hemlig regel. Den andra bygger den fjärde och förutsäger den sjätte.
    mistake: Den femte figuren fördubblas för att få den tionde.
    prompt: En talföljd börjar 4, 7, 10, 13… Kommer 40 med? Kommer 50 med?
    answer: "40 är det 13:e talet. 50 är inte med, men 49 och 52 är det."
  check:
    prompt: Vid ett bord ryms 4, vid två i rad 6 och vid tre 8. Hur många ryms vid tio bord i rad?
    answer: "22"
