multiply-and-divide:
  title: Multiplikation och division
  help: Fem lektioner om tabellerna, delnings- och innehållsdivision och rest, med plan och test.
  rectangles:
    title: Produkt som rektangel
    goal: Se en produkt som en rektangel där faktorerna kan byta plats.
    opening: Paren skjuter ihop sex fyror till en rektangel och täcker den med sexor. Skriv 6 · 4 = 4 · 6. Vilken ordning är lättare att räkna?
    ending: "Packspelet: {class_kit}. Spelarna räknar varje kast som produkter, färg för färg."
    mistake: Rutorna räknas en och en. Visa en stav i taget och räkna i steg.
    prompt: Vilka rektanglar med 24 rutor kan du bygga av lika stavar? Skriv multiplikationerna.
    answer: "3 · 8, 4 · 6, 12 · 2 och 24 · 1, i valfri ordning"
  split:
    title: Tabellerna 6–9
    goal: Räkna ut en svår produkt med hjälp av två lätta.
    opening: "Bygg en rektangel av sju åttor och dra isär den efter fem stavar: 5 · 8 + 2 · 8. Paren hittar egna sätt att dela 6 · 7 och 9 · 6."
    ending: Båda drar två stavar ur en påse och multiplicerar längderna. Den större produkten får en poäng.
    mistake: "Fel faktor läggs till: från 5 · 8 till 6 · 8 genom att addera 6."
    prompt: Du vet att 10 · 7 = 70. Hur hjälper det dig med 9 · 7 och 12 · 7?
    answer: "70 − 7 = 63 och 70 + 14 = 84"
  share:
    title: Dela lika
    goal: Dela i lika delar och kontrollera med multiplikation.
    opening: Bygg 24 av två tior och en fyra. Vilken stav delar det i tre lika delar? Gissa, pröva och skriv 24 / 3 = 8, eftersom 3 · 8 = 24. Pröva sedan fyra och sex delar.
    ending: Den ena gömmer lika stavar och säger antalet och summan. Den andra säger vilken stav det är.
    mistake: Delarna är inte lika stora, eller svaret blir antalet delar.
    prompt: Tre barn delar några kort lika och får 8 var. Hur många skulle fyra barn få var?
    answer: "24 / 4 = 6"
  left:
    title: Vad blir över?
    goal: Ta reda på hur många gånger en längd ryms och vad som blir över.
    opening: "Bygg 20 och lägg fyror längs raden: fem ryms precis. Av sexor ryms tre, och 2 blir över. Vad kan bli över med sexor? Varför aldrig 6?"
    ending: Säg ett tal från 20 till 50, kasta en tärning och dividera. Resten är dina poäng.
    mistake: Resten är så stor att en stav till skulle rymmas.
    prompt: En båt tar 4 barn, och 26 barn ska ut och ro. Hur många båtar behövs? Varför?
    answer: "7: sex blir fulla, och 2 barn behöver en till"
  factors:
    title: Enfärgade rader
    goal: Hitta stavarna som går jämnt upp i en längd och skriva talfamiljen.
    opening: Paren bygger alla enfärgade rader som är 12 långa och skriver en multiplikation och en division till varje. Sedan prövar de 13. Vad är annorlunda?
    ending: "Rutkampen: {capture_kit}. Vilka kast kan ritas som en rektangel med flera rader?"
    mistake: Eleven slutar vid den första stav som passar. Pröva alla stavar i ordning.
    prompt: Hitta den kortaste längd som går att bygga av bara tvåor, av bara treor och av bara femmor.
    answer: "30"
  check:
    prompt: Du ställer 45 stolar i rader med 6. Hur många fulla rader blir det, och hur många stolar blir över?
    answer: "7 rader, 3 över"
