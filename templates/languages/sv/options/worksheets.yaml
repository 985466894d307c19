tasks:
  keys:
    tasks:
      label: Uppgifter
      help: "Var och en är en uppgiftstyp, som också kan få egna tal, figurer eller ord. Om du inte väljer några avgör årskursen."
    grade:
      label: Årskurs
      help: "För det här materialet, om den är en annan än lektionens."
    versions:
      label: Versioner
      help: "Ett eget blad åt varje elev, samma åt alla, 2–6 versioner i tur och ordning eller ett för varje nivå."
    count:
      label: Antal uppgifter
      help: "På ett blad. Om du inte väljer blir det en av varje typ."
    level:
      label: Nivå
      help: "För elever som inte har en egen nivå i klasslistan. Nivån syns aldrig på deras blad."
    part:
      label: Del av ett arbetsområde
      help: "Del 1 är en nivå lättare än elevens egen och del 3 en nivå svårare. Varje del har egna uppgiftstyper."
    instructions:
      label: Egna anvisningar
      help: "Skrivs under rubriken."
    figures:
      label: Egna figurer
      help: "Uppgifterna använder de här i stället för slumpade figurer."
    set:
      label: Figurserier
      help: "Uppgifterna använder figurerna i de här serierna."
task-entry:
  keys:
    level:
      label: Nivå
      help: "För den här uppgiften, oberoende av elevens nivå."
    only-grade:
      label: Bara för årskurs
      help: "Elever som har den här egna årskursen får de uppgifter som är märkta så, i stället för alla andra."
    rung:
      label: Trappsteg
      help: "I en kortlek: på vilket svårighetssteg 1–6 kortet ligger. Annars avgör kortets plats."
    variant:
      label: Variant
      help: "Ett annat tal ger en annan uppgift."
    items:
      label: Deluppgifter
      help: "Så många korta uppgifter (a, b, c…) under samma anvisning."
    show:
      label: Visas med
      help: "Om du inte väljer går de från stavar till små bilder och sedan bara tal."
    prompt:
      label: Egna ord
      help: "Skrivs i stället för den färdiga anvisningen."
    answer:
      label: Svar
      help: "För facit."
    shape:
      label: Figur
      help: "En teckning som XXX/XX. eller namnet på en figur."
    shapes:
      label: Figurer
      help: "Teckningar som XXX/XX. eller namn på figurer."
    roll:
      label: Stavar
      help: "Antalet av varje färg, med de vita först."
    lengths:
      label: Stavar
      help: "Längderna i ordning."
    length:
      label: Stav
      help: "Stavens längd."
    whole:
      label: Hela längden
      help: "I centimeter."
worksheet:
  label: Arbetsblad
  help: "Arbetsblad med facit: ett eget för varje elev eller samma för alla."
  keys:
    per-page:
      label: Blad per sida
      help: "Med 2 är varje blad en halv sida, med en linje att klippa längs. Inget förminskas."
    examples:
      label: Lösta exempel
      help: "Ett bredvid den första uppgiften av varje typ. Om du inte väljer finns de bara i årskurs 1 och 2."
task-cards:
  label: Uppgiftskort
  help: "Numrerade kort att laminera. De blir svårare efter hand, och svaret står på baksidan."
  keys:
    count:
      label: Antal kort
      help: "I en packe. Om du inte väljer blir det 18."
    level:
      label: Nivå
      help: "Korten går från nivån under den här till nivån över."
ready:
  grade-1: {label: Arbetsblad för årskurs 1, help: "Tiotalsövergång, uppdelning, area och täckning med tal upp till 20, för riktiga stavar."}
  grade-2: {label: Arbetsblad för årskurs 2, help: "Tiotal och ental, de första produkterna, packning och area, med lösta exempel."}
  grade-3: {label: Arbetsblad för årskurs 3, help: "Multiplikation, division, de första bråken, omkrets och packning."}
  grade-4: {label: Arbetsblad för årskurs 4, help: "Division, bråk, ett obekant tal, symmetri och area i centimeter."}
  grade-5: {label: Arbetsblad för årskurs 5, help: "Bråk, decimaltal, ekvationer, procent, volym och sannolikhet med två tärningar."}
  grade-6: {label: Arbetsblad för årskurs 6, help: "Procent, ekvationer, medelvärde, koordinater och volym."}
  task-cards: {label: Uppgiftskort, help: "Kort att laminera, med svaret på baksidan."}
  unit: {label: Ett helt arbetsområde, help: "Tre allt svårare arbetsblad åt varje elev, uppgiftskort och facit."}
  worksheet: {label: Ett kort arbetsblad, help: "Area och omkrets, med facit."}
  worksheets: {label: Arbetsblad om Packspelet, help: "Ett eget blad om spelet åt varje elev, med facit."}
