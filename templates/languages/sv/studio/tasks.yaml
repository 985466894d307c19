task:
  named: "Uppgift {number}: {name}"
  hint: Klicka på en uppgift på sidan för att ändra den.
  tools: "Ändra uppgift {number}"
  add: Lägg till en uppgift
  usual: Använd årskursens uppgifter
  usual-told: Årskursen avgör uppgifterna igen. Ångra, så får du tillbaka dina egna.
  only-grade: "De här uppgifterna är för elever vars egen årskurs är {grade}. De andra har sina egna."
  apart: "Elever vars egen årskurs är {grades} har egna uppgifter. Ändra dem på något av deras blad."
  unread: Uppgifterna visas här när felen i lektionen är rättade.
  marking: Rättningstabell
  half: Ett halvt ark. Det kommer två på varje sida, med en linje att klippa längs.
  do:
    another: En annan
    easier: Lättare
    harder: Svårare
    change: Tal, figur
    words: Text
    items: Delar a, b, c
    same: Samma för alla
    more: Fler sådana
    up: Uppåt
    down: Nedåt
    remove: Ta bort
  told:
    last: Ett blad behöver minst en uppgift. Lägg först till en annan.
    no-other: Det finns ingen annan sådan uppgift. Pröva en annan nivå eller ändra talen.
    words-gone: Din text gällde talen i den förra uppgiften, så den nya har den färdiga texten.
    words-fixed: Din text gäller talen i den här uppgiften, så nu får alla just den.
  picker:
    own: Skriv en egen fråga, med en figur, stavar och skrivrader om du vill.
    for-grade: "För årskurs {grade}"
    others: Andra årskurser
    grades: "åk {grades}"
    grades-one: "åk {grades}"
  form:
    dealt: Det du lämnar tomt lottas för varje elev. De grå värdena är från det här bladet.
    same: Alla får just den här uppgiften.
    fill: Fyll i de här värdena
    ours: Utgå från den färdiga texten
    question: Din fråga
    steering: Vad som lottas
    item: Del
    deal: Lottas
    "yes": Ja
    "no": Nej
    rod: "{n} cm"
    clear: Töm
    draw: Klicka eller dra för att rita.
    rows: Skilj raderna åt med semikolon.
    picture: Uppgiften så som den skrivs ut
