fractions-and-decimals:
  title: Bråk och decimaltal
  help: Fem lektioner om lika stora bråk, summor, tiondelar och hundradelar, med plan och test.
  equal:
    title: Förläng och förkorta
    goal: Förlänga och förkorta ett bråk och se att storleken är densamma.
    opening: Bygg 2/3 av 12 med fyror. Växla varje fyra till två tvåor och sedan till ettor. Skriv 2/3 = 4/6 = 8/12. Vad händer med de båda talen?
    ending: "Spelarna stryker i tur och ordning två lika stora bråk på bråktavlan: {maths_paper}."
    mistake: Bara nämnaren ändras, eller samma tal adderas uppe och nere.
    prompt: Vilket är större, 3/4 eller 5/6? Visa det genom att förlänga.
    answer: "5/6, eftersom 10/12 > 9/12"
  over:
    title: Mer än en hel
    goal: Namnge en längd över 1 som bråk och i blandad form.
    opening: "Staven 4 är det hela. Mät staven 7 med ettor: den är 7/4, alltså 1 och 3/4. Paren namnger alla stavar. Sedan är staven 3 det hela."
    ending: Båda kastar täljare och nämnare med två tärningar. Det större bråket får en poäng.
    mistake: "Den längre längden tas för det hela: 7/4 får svaret 4/7."
    prompt: Hitta tre bråk som är större än 2 men mindre än 3.
    answer: Till exempel 5/2, 7/3 och 9/4
  add:
    title: Olika nämnare
    goal: Addera och subtrahera genom att först växla till lika stora delar.
    opening: Det hela är 12. Lägg en halv och en fjärdedel i rad. Vilken enda färg ger båda? Skriv 1/2 + 1/4 = 2/4 + 1/4. Paren prövar 1/3 + 1/6 och 1/2 + 1/3.
    ending: Det hela är 12. Dra stavarna 1, 2, 3, 4 eller 6 ur en påse och addera dem som bråk. Sluta innan du passerar 1.
    mistake: "Eleven adderar uppe och nere: 1/2 + 1/4 får svaret 2/6, som är mindre än en halv."
    prompt: Hitta tre olika bråk som har täljaren 1 och summan 1.
    answer: "1/2 + 1/3 + 1/6"
  tenths:
    title: Tiondelar
    goal: Skriva tiondelar som bråk och som decimaltal.
    opening: "Staven 10 är det hela. Namnge varje stav på båda sätten: 3/10 = 0,3. Lägg 7 och 5 i rad och mät med en tia: 1,2. Vilken stav är en halv?"
    ending: Kasta en tärning, lägg till så många tiondelar och säg summan. Den som först passerar 3 vinner.
    mistake: Tolv tiondelar skrivs 0,12.
    prompt: "Ordna från minst till störst: 0,7; 1/2; 4/5; 0,4 och 3/5."
    answer: "0,4 < 1/2 < 3/5 < 0,7 < 4/5"
  hundredths:
    title: Hundradelar
    goal: Skriva hundradelar som decimaltal och skilja dem från tiondelar.
    opening: En kvadrat av tio tior är det hela. Vad är en tia nu, och en etta? Bygg 0,3 och 0,03 och 0,25. Vilket är mest?
    ending: "Rutkampen: {capture_kit}. Spelarna säger sin andel av hela rutnätet som decimaltal."
    mistake: Eleven tror att 0,25 är mer än 0,3, eller skriver fem hundradelar som 0,5.
    prompt: Skriv tre tal som ligger mellan 0,4 och 0,5. Vilket tal ligger precis mitt emellan?
    answer: Till exempel 0,41; 0,43 och 0,48. Mitt emellan ligger 0,45.
  check:
    prompt: En flaska rymmer 3/4 liter och en annan 0,7 liter. Vilken rymmer mer, och hur mycket mer?
    answer: Den första, 0,05 l
