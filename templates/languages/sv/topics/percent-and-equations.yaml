percent-and-equations:
  title: Procent och ekvationer
  help: Fem lektioner från hundradelar till procent av ett tal och vidare till att lösa ut x, med plan och test.
  hundred:
    title: Av hundra
    goal: Förstå en procent som en hundradel av det hela.
    opening: Rita en kvadrat med sidan 10 på centimeterpapper. En etta täcker 1 % av den. Paren täcker 10 %, 25 % och 68 % med så få stavar som möjligt. Hur mycket är bart?
    ending: "Rutkampen: {capture_kit}. Spelarna säger hur många procent av rutnätet som är deras."
    mistake: Eleven blandar ihop 5 % med 0,5 eller med en femtedel.
    prompt: "Skriv i procent: 0,07; 0,7; 1/4 och 3/5."
    answer: "7 %, 70 %, 25 % och 60 %"
  wholes:
    title: Andra helheter
    goal: Skriva en del av vilken helhet som helst i procent.
    opening: "Staven 10 är 100 %: vad är de andra stavarna? Låt sedan staven 5 vara 100 %, och till sist en rad på 20. Vad är en etta värd varje gång?"
    ending: "Packspelet: {class_kit}. Spelarna uppskattar hur många procent av figuren de täckte."
    mistake: "Antalet rutor ges som procent: 7 av 20 får svaret 7 %."
    prompt: En spelare träffar med 7 av 10 kast och en annan med 18 av 25. Vem är säkrare?
    answer: "Den andra: 72 % mot 70 %"
  of:
    title: Procent av ett tal
    goal: Räkna ut procent av ett tal via ett enkelt bråk.
    opening: Bygg 20. Vilken stav är 50 % av det, vilken 25 % och vilken 10 %? Bygg 30 % och 75 % med hjälp av dem. Gör sedan likadant med 40.
    ending: "Kasta en tärning: 1 är 10 %, 2 är 20 % och så vidare. Ta så mycket av 20, 40 eller 60 som poäng, varje tal en gång."
    mistake: "Eleven dividerar med procenttalet: 20 % av 40 får svaret 2."
    prompt: Priset 80 € höjs med 25 %. Sedan sänks det nya priset med 25 %. Vad är priset nu?
    answer: "75 €: först 100 €, sedan 25 € mindre"
  hidden:
    title: Den gömda staven
    goal: Skriva en rad stavar som en ekvation och lösa den i ett steg.
    opening: Göm en stav under ett papper och lägg en fyra efter, så att raden är 10. Skriv x + 4 = 10. Göm sedan tre lika stavar som blir 12. Hur går man baklänges?
    ending: Den ena gömmer stavar och skriver ekvationen. Den andra löser den och lyfter på papperet.
    mistake: Eleven läser 3x som 3 + x, eller likhetstecknet som ”nu kommer svaret”.
    prompt: Skriv två olika ekvationer som har lösningen x = 7.
    answer: Till exempel x + 5 = 12 och 3x = 21
  steps:
    title: Två steg
    goal: Lösa en ekvation genom att göra samma sak i båda leden, och pröva lösningen.
    opening: Göm tre lika stavar, lägg till en femma och lägg 17 bredvid. Ta bort 5 från båda raderna och dela resten i tre. Skriv stegen under varandra.
    ending: Tänk på ett tal, multiplicera, addera något och säg resultatet och stegen. Den andra löser ut talet.
    mistake: Eleven dividerar före subtraktionen, men bara en del av termerna. Pröva genom att sätta in.
    prompt: Fyra lika stavar och 3 cm är lika mycket som två sådana stavar och 15 cm. Hur lång är en stav?
    answer: "4x + 3 = 2x + 15, alltså x = 6"
  check:
    prompt: Tre biljetter och ett mellanmål för 4 € kostar 25 €. Skriv en ekvation och räkna ut biljettens pris.
    answer: "3x + 4 = 25, alltså x = 7"
