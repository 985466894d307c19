first-fractions:
  title: De första bråken
  help: Fem lektioner från en enda del till addition på bråktavlan, med plan och test.
  part:
    title: En av lika delar
    goal: Namnge en av flera lika delar och se att namnet beror på det hela.
    opening: "Staven 6 är en hel. Paren bygger den i enfärgade rader och namnger stavarna: en halv, en tredjedel, en sjättedel. Nu är staven 9 det hela: vad heter staven 3?"
    ending: Den ena visar en stav och säger ”det här är en tredjedel”. Den andra bygger det hela.
    mistake: Eleven tror att 1/6 är mer än 1/3, eftersom 6 är mer än 3.
    prompt: Staven 2 är 1/2 av en stav, 1/3 av en annan och 1/5 av en tredje. Vilka är stavarna?
    answer: "4, 6 och 10"
  parts:
    title: Flera delar
    goal: "Läsa och skriva bråk: nämnaren namnger delarna, och täljaren räknar dem."
    opening: "Staven 8 är det hela. Lägg tvåor under den en i taget och räkna: en fjärdedel, två fjärdedelar, tre fjärdedelar. Vilken enda stav är 3/4? Vad är 4/4?"
    ending: Den ena säger ett bråk av staven 10 eller 8. Den andra hittar staven och visar med lika delar.
    mistake: "Delen jämförs med resten och inte med det hela: 3/5 får svaret 3/2."
    prompt: Staven 6 är 2/3 av det hela. Hur långt är det hela? Hur vet du det?
    answer: "9, eftersom en tredjedel är 3"
  of:
    title: En del av ett tal
    goal: "Räkna ut en del av ett tal: dividera till en del och multiplicera sedan."
    opening: Bygg 12. Vilken stav delar det i fyra lika delar? Alltså är 1/4 av 12 lika med 3. Hur långt är 3/4? Paren tar reda på 2/3 och 5/6 av 12.
    ending: "Rutkampen: {capture_kit}. Stanna ibland: är 1/2 av din sida full? Är 3/4?"
    mistake: Eleven dividerar med täljaren eller stannar vid en del.
    prompt: Vilket är mer, 2/3 av 18 eller 3/4 av 16?
    answer: Båda är 12
  equal:
    title: Lika stora bråk
    goal: Hitta lika stora bråk på en bråktavla.
    opening: Bygg rader av sexor, fyror, treor, tvåor och ettor under 12. Lägg en linjal längs mitten och läs av alla namn på en halv. Gör likadant vid 2/3.
    ending: "Den ena pekar på ett bråk på bråktavlan, och den andra hittar ett lika stort: {maths_paper}."
    mistake: "Samma tal adderas uppe och nere: 1/2 blir 2/3."
    prompt: Skriv tre bråk som är lika stora som 1/3. Vad har de gemensamt?
    answer: Till exempel 2/6, 3/9 och 4/12. Nämnaren är 3 gånger täljaren.
  add:
    title: Addera och subtrahera
    goal: Addera och subtrahera bråk med samma nämnare.
    opening: "Staven 8 är det hela, så en etta är en åttondel. Lägg 3 och 2 under den: ”tre åttondelar och två åttondelar är fem åttondelar.” Hur mycket fattas till 1?"
    ending: Staven 10 är 1. Kasta en tärning och lägg till så många tiondelar. Vem får först exakt 2?
    mistake: "Också nämnarna adderas: 3/8 + 2/8 får svaret 5/16."
    prompt: Tre olika bråk har nämnaren 8 och summan 1. Vilka kan de vara?
    answer: "1/8 + 2/8 + 5/8 eller 1/8 + 3/8 + 4/8"
  check:
    prompt: En klass har 24 elever, och 3/4 av dem går till skolan. Hur många går inte?
    answer: "6"
