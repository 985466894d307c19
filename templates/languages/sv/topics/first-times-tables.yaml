first-times-tables:
  title: De första tabellerna
  help: Fem lektioner från lika stavar till tabellerna 2, 3, 4, 5 och 10, med plan och test.
  equal:
    title: Lika stavar
    goal: Skriva en rad av lika stavar som addition och som multiplikation.
    opening: "Paren lägger tre fyror i rad och mäter. Skriv 4 + 4 + 4 och sedan 3 · 4. Visa raden 4, 4, 3: varför blir den ingen multiplikation?"
    ending: Tärningen visar hur många stavar man får ta, tvåor eller treor. Den längre raden får en poäng.
    mistake: "Talen adderas: 3 · 4 får svaret 7. Fråga: hur många stavar, och hur långa?"
    prompt: Bygg 12 av lika stavar. Skriv multiplikationerna.
    answer: "12 · 1, 6 · 2, 4 · 3, 3 · 4 och 2 · 6"
  two:
    title: Tvåor och hälften
    goal: Kunna tvåans tabell och halvera jämna tal.
    opening: "Lägg tvåor en i taget längs två tior och räkna högt: 2, 4, 6… Visa sedan att sju tvåor är lika långa som två sjuor. Vad är hälften av 14?"
    ending: Den ena säger ett tal upp till 20. Den andra säger om det går att bygga av tvåor, och bygger.
    mistake: "Eleven räknar stavarna och inte längden: sex tvåor får svaret 6."
    prompt: Vilka tal mellan 10 och 20 kan du inte bygga av tvåor?
    answer: "11, 13, 15, 17 och 19"
  five:
    title: Femmor och tior
    goal: Kunna femmans och tians tabell och se hur de hör ihop.
    opening: Lägg fyra tior och täck dem med femmor. Hur många femmor behövs? Räkna i femsteg och tiosteg. Vilka siffror slutar talen på?
    ending: Kasta en tärning och ta så många femmor eller tior. Vem kommer närmast 100 på fyra kast?
    mistake: Eleven tappar räkningen på femmorna. Lägg dem parvis, för varje par är en tia.
    prompt: Hur många femmor är lika långa som 7 tior? Hur vet du det?
    answer: "14, för varje tia är två femmor"
  three:
    title: Treor och fyror
    goal: Bygga treans och fyrans tabell som rektanglar och vända på en multiplikation.
    opening: "Skjut ihop fem treor till en rektangel. Täck den med femmor: hur många? Skriv 5 · 3 = 3 · 5. Lägg till en trea: vad är 6 · 3?"
    ending: "Packspelet: {first_lesson}. Spelarna säger varje färg i kastet som en multiplikation."
    mistake: Eleven rabblar alltid tabellen från början. Gå vidare från en känd produkt, som 5 · 4.
    prompt: Vilka tal under 30 kan du bygga både av bara treor och av bara fyror?
    answer: "12 och 24"
  fit:
    title: Hur många ryms?
    goal: "Använda tabellerna baklänges: hur många stavar, eller vilken stav?"
    opening: "Bygg 15. Hur många femmor går åt? Fråga sedan tvärtom: vilken stav delar det i fem lika delar? Skriv båda som multiplikationer med en lucka."
    ending: Den ena gömmer lika stavar och säger staven och summan. Den andra säger hur många de är.
    mistake: Eleven svarar med stavens längd när antalet stavar efterfrågas.
    prompt: Några barn delar 20 kulor lika. Hur många kan barnen vara?
    answer: "2, 4, 5, 10 eller 20"
  check:
    prompt: Det finns 6 bord, och 4 barn sitter vid varje. Hur många är barnen?
    answer: "24"
