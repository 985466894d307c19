config:
  keys:
    topic: {label: Tema, help: "Det färdiga tema vars namn står överst på sidan, på varje elevs språk."}
lesson-plan:
  label: Plan för lektionerna
  help: "En sida för dig. Varje arbetsblad är en lektion med mål, start, avslutning och ett vanligt fel."
  keys:
    content-areas: {label: Innehållsområden, help: "Ur Finlands läroplansgrunder, längst ner på planen."}
    common-core: {label: Koder i Common Core, help: "Längst ner på planen."}
worksheet:
  keys:
    lesson: {label: Lektion i ett tema, help: "Ger bladet lektionens rubrik och planen dess råd. Det avslutande testet är `check`."}
    goal: {label: Mål, help: "Till planen för lektionerna."}
    opening: {label: Laborativ start, help: "Till planen för lektionerna."}
    ending: {label: Spel till sist, help: "Till planen för lektionerna."}
    mistake: {label: Vanligt fel, help: "Till planen för lektionerna."}
task-entry:
  keys:
    extra: {label: För de snabba, help: "Uppgiften får en stjärna och en streckad ram."}
    phrase: {label: Text ur ett tema, help: "Ett färdigt temas fråga och svar, på varje elevs språk. Dina egna ord ersätter dem."}
