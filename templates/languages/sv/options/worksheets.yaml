worksheet:
  label: Arbetsblad
  help: "Arbetsblad där varje exemplar är en egen version, med facit."
  keys:
    tasks:
      label: Uppgiftstyper
      help: "De kommer i tur och ordning. Om du inte väljer några avgör årskursen."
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
  grade-1: {label: Arbetsblad för årskurs 1, help: "Stavrader, uppdelning och täckning med tal upp till 20, för riktiga stavar."}
  grade-2: {label: Arbetsblad för årskurs 2, help: "Långa stavrader, stavar som fattas, packa och rita, med lösta exempel."}
  grade-3: {label: Arbetsblad för årskurs 3, help: "Area, omkrets, packning och antal sätt, utan negativa tal."}
  grade-4: {label: Arbetsblad för årskurs 4, help: "Area och omkrets i centimeter, och ett fel att hitta i poängen."}
  grade-5: {label: Arbetsblad för årskurs 5, help: "Sammansatta areor, antal sätt och de första sannolikheterna med två tärningar."}
  grade-6: {label: Arbetsblad för årskurs 6, help: "Mått som fattas, bästa figuren för ett kast och sannolikhet."}
  task-cards: {label: Uppgiftskort, help: "Kort att laminera, med svaret på baksidan."}
  unit: {label: Ett helt arbetsområde, help: "Tre allt svårare arbetsblad åt varje elev, uppgiftskort och facit. Välj årskurs."}
  worksheet: {label: Ett kort arbetsblad, help: "Area och omkrets, med facit."}
  worksheets: {label: Arbetsblad om Packspelet, help: "Ett eget blad om spelet åt varje elev, med facit."}
