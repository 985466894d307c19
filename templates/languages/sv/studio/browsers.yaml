browser:
  title: Studion kan inte starta här
  no-scripts: Det här är en förhandsvisning, eller så är JavaScript avstängt. Spara filen och öppna den i en webbläsare, till exempel Chrome. En iPad förhandsvisar bara filer, så använd en dator eller en Chromebook, eller be skolan lägga filen på en webbsida.
  too-old: Webbläsaren är för gammal, eller så blockerar dess inställningar WebAssembly. Uppdatera den, fråga skolans IT-stöd eller använd en annan enhet.
  oldest: "De här webbläsarna och nyare fungerar: {browsers}."
