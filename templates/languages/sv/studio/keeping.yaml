keeping:
  go-back: Gå tillbaka till lektionen
  state:
    saving: Sparar…
    saved: Sparad i webbläsaren
    no-names: Sparad utan namnen
    failed: Inte sparad
drafts:
  unused: Namnen som du skrev finns inte i lektionen än.
  use: Lägg till dem först
  save-without: Spara utan dem
  discard-ask: Vill du kasta dina ändringar?
  discard: Kasta
  keep: Nej, behåll
saves:
  open: Öppna elevernas sidor, {name}
  outdated: 'Lektionen har ändrats sedan de här skapades: {names}. Spara dem på nytt, så att sidor och facit stämmer överens.'
storage:
  title: Det som sparas
  what: Webbläsaren sparar dina lektioner med elever och filer, påbörjat arbete och spelen i Klassens resultat. Alla som använder webbläsaren med ditt konto kan öppna dem. Skolan kan rensa dem när du loggar ut, så spara det viktiga som en fil.
  ask: Ska elevernas namn sparas i webbläsaren?
  shared: Studion öppnades från en fil. Andra webbsidor som öppnas från en fil på den här datorn kan läsa det som den sparar.
  if-not: Om du svarar nej skrivs namnen ändå ut, men lektionerna sparas utan dem.
  'yes': Spara namnen
  'no': Spara inte namnen
  earlier: Om du stänger av det här behåller en tidigare lektion sina namn tills du ändrar eller tar bort den.
  other-copy: Firefox sparar lektionerna separat för varje kopia av den här filen. Lektioner som du gjorde med en annan kopia finns kvar. Öppna den kopian, eller ge den här samma namn och mapp.
  remove: Ta bort allt
  remove-ask: Vill du ta bort alla lektioner, namn och spel som rodprint sparar här? Det går inte att ångra.
  removed: Allt har tagits bort. Filer som du har sparat finns kvar bland dina hämtade filer.
  not-removed: Webbläsaren tog inte bort allt. Försök igen, eller rensa webbplatsdata i dess inställningar.
  opening: Öppnar ditt arbete…
  no-answer: Webbläsarens lagring svarar inte, så sparade lektioner kan inte öppnas just nu. Du kan ändå göra en lektion och spara den som en fil.
results:
  clear: Ta bort alla filer
  clear-ask: Vill du ta bort alla de här filerna ur resultaten?
figure-editor:
  edit-set: Ändra ”{name}”…
  open-ask: Ska uppsättningen läggas till figurerna här, eller ersätta dem?
  open-add: Lägg till
  open-replace: Ersätt
form:
  figures-replaced: Det här ersätter dina egna figurer. Med Ångra får du tillbaka dem.
class:
  board-in-turn: Nästa i tur
  same-grade: Samma som klassen
print:
  as:
    pdf: PDF
    html: Webbsida
  absent: Den här lektionen har inga.
  nothing-dealt: Inget ändrades, eftersom en ny slumpning ger lektionen samma ark. Bara uppgifter och slumpade spelplaner varierar.
