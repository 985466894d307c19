task:
  extra: Om du hinner
  lesson: Lektion {n}
  check: Vad har du lärt dig?
plan:
  title: Plan för lektionerna
  lead: "En lektion tar cirka 45 minuter: 10 till starten, 20 till bladet och 15 till slutet. Varje par behöver stavar, som här kallas efter sin längd:"
  empty: "Varje arbetsblad som du lägger till får en plats i den här planen. Stavarna kallas efter sin längd:"
  row: {goal: Mål, opening: Start, sheet: Blad, ending: Slut, mistake: Misstag, after: Efteråt}
  in-words: textuppgift
  extra: Uppgift {tasks} är för de snabba.
  print: "skriv ut ”{label}”"
  versions: Bänkgrannar får olika versioner.
  go-back: "Om en uppgift blir fel, gå tillbaka till dess lektion: {pairs}."
  back-to: "uppgift {task} (lektion {lessons})"
  content-areas: "Finlands läroplansgrunder (2014): {listed}."
  common-core: "Common Core: {listed}."
  our-reading: Kopplingarna är vår egen tolkning.
