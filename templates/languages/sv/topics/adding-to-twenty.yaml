adding-to-twenty:
  title: Räkna till tjugo
  help: Fem lektioner om talen 11–19, dubblor och tiotalsövergång åt båda hållen, med plan och test.
  teens:
    title: Tio och lite till
    goal: Se talen 11–19 som ett tiotal och några ental.
    opening: Paren lägger 14 ettor i rad och växlar tio av dem till staven 10. Säg ”tio och fyra är fjorton”. Ge fler tal att bygga.
    ending: Den ena bygger ett tal från 11 till 19 och visar det en kort stund. Den andra skriver talet.
    mistake: Fjorton skrivs 41. Lägg tian till vänster och skriv varje siffra under sina stavar.
    prompt: Bygg 15 av staven 10 och två stavar till. Skriv additionen.
    answer: "10 + 1 + 4 eller 10 + 2 + 3"
  doubles:
    title: Dubbelt och hälften
    goal: Kunna dubblorna till 10 + 10 och använda dem för att hitta hälften.
    opening: "Lägg två sexor i rad och mät med en tia och en stav till. Gå igenom alla dubblor. Fråga sedan baklänges: vilka två lika stavar blir 14?"
    ending: Den ena drar en stav ur en påse. Den andra säger dubbelt så mycket, och de kontrollerar med stavar.
    mistake: "Eleven räknar 6 + 7 från början. Lägg 6 + 6 bredvid: det är bara ett mer."
    prompt: Kan två lika stavar bli 13? Varför?
    answer: "Nej: 6 + 6 = 12 och 7 + 7 = 14"
  nine:
    title: Addera till 9 och 8
    goal: Addera till 9 eller 8 genom att först fylla upp till tio.
    opening: "Lägg 9 och 5 i rad med en tia under. Växla femman till två stavar så att den ena slutar där tian slutar: ”9 och 1 är 10, och 4 till är 14.” Pröva sedan 8 + 5."
    ending: Börja från 9 eller 8 och kasta en tärning. Säg summan via tio. Den större summan får en poäng.
    mistake: "Eleven fyller tian och lägger sedan till hela talet igen: 9 + 5 får svaret 15."
    prompt: Vilket är mer, 9 + 6 eller 10 + 5? Bygg båda.
    answer: Båda är 15
  over:
    title: Över tian
    goal: Addera två stavar via tio, först med mellanled och sedan utan.
    opening: "Bygg 7 + 5 ovanför en tia. Hur mycket behöver 7? Hur mycket blir kvar av femman? Bygg sedan 4 + 8: vilken stav är det lättare att börja från?"
    ending: "Packspelet: {first_lesson}. Spelarna adderar varje kast genom att först göra en tia."
    mistake: Det andra talet delas upp fel. Repetera dess uppdelningar med stavar.
    prompt: Bygg 13 av två stavar. Hitta olika sätt.
    answer: "10 + 3, 9 + 4, 8 + 5 och 7 + 6"
  back:
    title: Tillbaka över tian
    goal: Hitta en skillnad genom att gå upp till tio och sedan vidare.
    opening: "Bygg 13 av 10 och 3 och lägg 8 under. Fyll luckan med två stavar: 2 upp till tian och 3 efter den. Skriv 13 − 8 = 5."
    ending: Börja från 20. Spelarna tar i tur och ordning bort 1, 2 eller 3. Den som når 0 vinner.
    mistake: "Den mindre siffran dras från den större: 13 − 8 får svaret 15."
    prompt: Jag tar bort 7, och 8 blir kvar. Hur mycket hade jag först?
    answer: "15"
  check:
    prompt: Det är 8 barn i bussen. Sedan stiger 6 till på. Hur många är de nu?
    answer: "14"
