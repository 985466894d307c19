tens-and-ones:
  title: Tiotal och ental
  help: Fem lektioner om att bygga, jämföra, addera och subtrahera tal till 100, med plan och test.
  build:
    title: Talen till 100
    goal: Läsa och skriva tvåsiffriga tal som tiotal och ental.
    opening: "Varje par tar en hög ettor, gissar antalet och växlar tio åt gången till staven 10. Sedan bygger de 24 och 42: vad är olika?"
    ending: "Den ena bygger ett tal, och den andra hittar det i hundrarutan: {maths_paper}."
    mistake: Trettiofyra skrivs 304, eller siffrorna kommer i samma ordning som stavarna ligger.
    prompt: Ta tre stavar. Var och en är 10 eller 1. Vilka tal kan du bygga?
    answer: "3, 12, 21 och 30"
  change:
    title: Tio ettor blir en tia
    goal: Växla tio ental till ett tiotal och se att talet är detsamma.
    opening: Lägg fram 2 tior och 14 ettor. Vilket tal är det? Växla tio ettor till en tia och läs igen. Växla sedan en tia i talet 41 till ettor.
    ending: "Först till 50: kasta en tärning, ta så många ettor och växla till en tia när du kan."
    mistake: "2 tiotal och 14 ental skrivs 214."
    prompt: Bygg 32 av tior och ettor på olika sätt.
    answer: "30 + 2, 20 + 12, 10 + 22 och 32 ettor"
  compare:
    title: Vilket är mer?
    goal: Jämföra tal till 100 genom att först se på tiotalen.
    opening: Bygg 29 och 31. Vilket har fler stavar, och vilket är mer? Lägg dem sida vid sida och kontrollera. Skriv tecknet och pröva 45 och 54.
    ending: Båda kastar två tärningar och väljer vilken som visar tiotalen. Det större talet får en poäng.
    mistake: Eleven tror att 29 är mer än 31, eftersom 9 är den största siffran.
    prompt: Ta två av siffrorna 2, 5 och 7. Vilka tal kan du göra? Skriv dem i ordning.
    answer: "25, 27, 52, 57, 72, 75"
  add:
    title: Över nästa tiotal
    goal: Addera ental till ett tvåsiffrigt tal genom att fylla nästa tiotal.
    opening: "Bygg 8 + 5 via tio. Lägg en tia framför och sedan en till: 18 + 5, 28 + 5. Vad är likadant?"
    ending: "Rutkampen: {capture_kit}. Spelarna räknar hela tiden ihop sina rutor."
    mistake: "Det nya tiotalet glöms bort: 28 + 5 får svaret 23."
    prompt: Börja från 17 och addera 6 om och om igen. Träffar du 41?
    answer: "Ja: 17, 23, 29, 35, 41"
  difference:
    title: Skillnaden
    goal: Hitta skillnaden mellan två tal genom att gå uppåt från det mindre.
    opening: "Lägg 27 under 43. Fyll luckan stegvis: 3 upp till 30, 10 upp till 40 och 3 till. Skriv 43 − 27 = 16."
    ending: Båda kastar ett tvåsiffrigt tal med två tärningar. Den som är närmare 50 får en poäng.
    mistake: "Den mindre siffran dras från den större: 43 − 27 får svaret 24."
    prompt: Två tal är 30 tillsammans. Det ena är 10 större. Vilka är talen?
    answer: "20 och 10"
  check:
    prompt: Du har 4 påsar med tio kulor och 13 lösa kulor. Hur många kulor har du?
    answer: "53"
