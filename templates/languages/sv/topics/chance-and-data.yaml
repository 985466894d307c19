chance-and-data:
  title: Statistik och sannolikhet
  help: Fem lektioner om medelvärde, att räkna alla sätt och chanser med två tärningar, med plan och test.
  level:
    title: Jämna ut
    goal: Förstå medelvärdet som den längd alla skulle ha om de delade lika.
    opening: "Lägg stavarna 2, 7 och 6 sida vid sida. Växla till ettor och flytta tills raderna är jämna. Lägg sedan samma stavar i rad: vilka tre lika stavar är lika långa?"
    ending: Båda drar tre stavar ur en påse och jämnar ut dem. Det större medelvärdet får en poäng.
    mistake: Eleven tar den mellersta staven, eller mitten mellan den längsta och den kortaste.
    prompt: Tre olika stavar har medelvärdet 5. Vilka kan de vara? Hitta flera svar.
    answer: Vilka tre som helst med summan 15, som 4, 5, 6 eller 1, 4, 10
  mean:
    title: Medelvärde och typvärde
    goal: Räkna ut medelvärdet genom att addera och dividera, och skilja det från typvärdet.
    opening: Var och en bygger antalet bokstäver i sitt förnamn. Grupperna tar reda på den vanligaste längden, typvärdet, och medelvärdet. Måste något namn vara så långt som medelvärdet?
    ending: "Packspelet: {class_kit}. Varje spelare räknar ut sitt medelvärde per omgång."
    mistake: Eleven dividerar med fel antal när ett värde kommer två gånger.
    prompt: Fem stavar har medelvärdet 4 och typvärdet 2. Vilka kan de vara?
    answer: "Summan är 20, och 2 är vanligast: till exempel 2, 2, 3, 6, 7"
  mode:
    prompt: Åtta elever har 1, 0, 2, 1, 5, 1, 3 och 3 husdjur. Vilket är typvärdet, och vilket är medelvärdet?
    answer: Typvärde 1, medelvärde 2
  ways:
    title: Räkna alla sätt
    goal: Räkna upp alla möjligheter i en ordning där ingen glöms bort.
    opening: "Paren bygger alla rader av ettor och tvåor som är 4 långa. De är fem. Ordna dem på tavlan: hur vet vi att ingen fattas?"
    ending: Paret turas om att bygga en ny rad på 6 av ettor, tvåor och treor. Den som hittar den sista vinner.
    mistake: Eleven söker på måfå, eller tar 1 + 2 och 2 + 1 för samma rad.
    prompt: I hur många ordningar kan du lägga tre olika stavar? Och fyra?
    answer: "6 och 24"
  dice:
    title: Två tärningar
    goal: Samla data om summan av två tärningar och jämföra med det väntade.
    opening: Varje par behöver två tärningar. Alla tippar en summa från 2 till 12. Kasta tjugo gånger och bygg staplar av ettor. Varför vinner summorna i mitten?
    ending: Samla hela klassens resultat på tavlan. Ligger de närmare det väntade än ett enda pars?
    mistake: Eleven tror att alla summor är lika sannolika, eller att en summa ”står i tur”.
    prompt: Du kastar två tärningar 180 gånger. Ungefär hur många gånger blir summan 7? Varför?
    answer: Ungefär 30, eftersom 6 av de 36 sätten ger 7
  chance:
    title: Hur sannolikt?
    goal: Ange en sannolikhet som de vinnande sätten av alla sätt.
    opening: "Rita tabellen med 36 summor. En spelare behöver exakt 5 för att vinna: täck de summorna med ettor. Skriv 4/36 och förkorta. Och om 5 eller mer räcker?"
    ending: "Rutkampen: {capture_kit}. Före ett avgörande kast räknar spelaren ut sin chans."
    mistake: Eleven räknar summor och inte sätt, eller räknar 1 + 4 och 4 + 1 bara en gång.
    prompt: Den ena vinner om summan av två tärningar är 6, 7, 8 eller 9, den andra annars. Är spelet rättvist?
    answer: "Nej: den första har 20 av de 36 sätten"
  check:
    prompt: I en påse finns 3 tvåor och 9 femmor. Vilket är längdernas typvärde? Hur stor del av stavarna är tvåor?
    answer: "5 och 1/4"
