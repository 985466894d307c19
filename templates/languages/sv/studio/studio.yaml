# Studions egna ord. Namnen på inställningar, material och färdiga lektioner finns i ../options/.
common:
  add: Lägg till
  cancel: Avbryt
  close: Stäng
  done: Klar
  remove: Ta bort
  remove-named: Ta bort {name}
  language: Studions språk
  file-line: "{file}, rad {line}"
  unreadable: Filen gick inte att läsa. Om det är en mapp väljer du filerna i den.
home:
  title: Mattespel, färdiga att skriva ut
  lead: Spelplaner för riktiga färgstavar, tärningar att vika och arbetsblad med facit.
  steps:
    pick: Välj en lektion
    class: Klistra in klassen
    print: Skriv ut
  open: Öppna en fil
  results: Klassens resultat
  yours: Dina lektioner
  all: Visa alla {n}
  duplicate: Gör en kopia av {name}
  removed: ”{name}” togs bort.
  private: Allt görs på den här datorn. Elevernas namn skickas ingenstans.
  grade: "Årskurs {n}"
  choose-grade: "Välj årskurs så ser du dess teman och arbetsblad. Valet sparas till nästa gång."
  more: "Mer att skriva ut: tärningar, papper, en turnering…"
  less: Visa mindre
  sections:
    games: De två spelen
    grade: Teman för din årskurs
    lessons: Hela lektioner
    materials: En sak i taget
lesson:
  back: Alla lektioner
  name: Lektionens namn
  unnamed: Lektion
  undo: Ångra
  redo: Gör om
  has-error: har ett fel
  unreadable: Lektionens text har ett fel, så formulären kan inte läsa den. Rätta texten eller ångra.
  mend: Öppna texten
tabs:
  class: Klass
  materials: Sidor
  settings: Inställningar
  print: Utskrift
  text: Text
keeping:
  failed: Webbläsaren kunde inte spara dina ändringar.
  failed-fix: Dess lagring är full eller avstängd. Spara lektionen som en fil innan du stänger sidan.
  leave: Webbläsaren kunde inte spara dina ändringar. Vill du lämna lektionen fast de försvinner?
  other-tab: Lektionen ändrades i en annan flik. För att inget ska försvinna finns dina ändringar härifrån nu i ”{name}”.
  not-here: Den lektionen finns inte i den här webbläsaren. En lektion flyttas till en annan dator som en fil.
work:
  starting: Studion startar…
  page: Sidan görs…
  sheets: Arken gås igenom…
  file: Filen görs…
  cancelled: Avbrutet. Din senaste ändring syns inte på sidan.
  again: Försök på nytt
desk:
  title: Sidan som den skrivs ut
  page-keys: Sidan. Bläddra med vänster och höger piltangent.
  whose: Vems ark
  sheet: Ark {number} av {total}
  page: Sida {number} av {total}
  previous: Föregående sida
  next: Nästa sida
  key: Facit
  zoom: Förstora
  card: Skriv ut på kartong
  paper: "Papper: {paper}"
  behind: Du ser den senaste sidan som fungerade.
  show-error: Visa
form:
  more-options: Fler inställningar
  given: "{n} i bruk"
  unset: Inte valt
  or: eller
  other-paper: Annan storlek
  paper-size: Bredd och höjd
  paper-example: 210 x 280 mm
  less: "{name}: minska"
  more: "{name}: öka"
  choose-file: Välj en fil
  own-file: Använd en egen fil
  own-color: Annan färg
  faces: "Sidor: {name}"
class:
  names: Elevernas namn
  paste: Klistra in eller skriv namnen här, ett på varje rad. Det går också med celler från ett kalkylblad.
  read: Läs namnen
  choose-file: Välj eller släpp en klasslista
  private: Namnen stannar på den här datorn.
  earlier: Samma klass som i ”{name}” ({n})
  count: Eller bara antalet elever
  count-help: Arken får då en linje för namnet.
  size: "{n} elever"
  size-one: "{n} elev"
  replace: Byt klass
  no-names: Ta bort namnen
  from-file: Klassen läses från {name}.
  review-file: Granska och rätta
  names-unused: Sidorna skrivs ännu inte ut åt varje elev, par eller bord.
  use-names: Skriv ut åt hela klassen
  add: En ny elevs namn
  name: Namn
  name-of: Namn på elev {number}
  level: Nivå
  table: Bord
  language: Språk
  support: Stöd
  same-language: Samma som lektionen
  unseated: "Ännu utan bord: {names}. Ange ett bord, annars blir det ett nytt."
  more: "Språk, stöd och borttagning: {name}"
  next: Vidare till sidorna
review:
  title: Är det här din klass?
  help: Du kan rätta ett namn eller lämna bort en rad. Bara de kolumner som läses sparas i lektionen.
  sheet: Blad i arbetsboken
  used: Med
  printed: Namn på arken
  swap: Byt plats på för- och efternamn
  column: Vad som står i kolumn {name}
  also: Läs också ”{name}”
  unread: De här kolumnerna läses bara om du väljer dem.
  not-read: Läses inte
  use-row: "Med i klassen: {name}"
  name-on: Namn på rad {line}
  left-out: Bortlämnad
  left-out-count: "{n} rader lämnas bort"
  left-out-count-one: "{n} rad lämnas bort"
  more-rows: Ytterligare {n} rader läses men visas inte.
  more-rows-one: Ytterligare {n} rad läses men visas inte.
  use: Ta med de här {n} eleverna
  use-one: Ta med den här eleven
materials:
  add: Lägg till sidor
  per: {pupil: Åt varje elev, pair: Åt varje par, group: Åt varje bord}
  sheets: "{n} st."
  up: Flytta {name} uppåt
  down: Flytta {name} neråt
print:
  download: Spara PDF
  pupils: Elevernas sidor
  pages: "{n} sidor"
  pages-one: "{n} sida"
  true-size: Skriv ut i 100 %, alltså ”Verklig storlek”.
  not-fit: Med ”Anpassa till sidan” passar stavarna inte i figurerna.
  card: Sidorna {pages} skrivs ut på kartong.
  card-one: Sidan {pages} skrivs ut på kartong.
  one-sided: Skriv ut enkelsidigt.
  two-sided: Skriv ut dubbelsidigt och vänd längs långsidan.
  open: Öppna för utskrift
  saved: "{name} finns bland dina nedladdningar."
  failed: Filen gick inte att göra.
  keys: Facit
  keys-help: För dig, i klasslistans ordning.
  also-keys: Spara facit
  checkers: Poängkoll
  checkers-help: Poängblanketter som granskar elevernas poäng på pekplatta eller dator.
  also-checkers: Spara poängkollen
  each: En PDF åt varje elev
  each-help: Att skicka hem eller lägga i elevens egen mapp.
  reprint: På nytt åt en elev
  reprint-name: Åt den som har tappat bort sina. Arken är som förut, om inte lektionen har ändrats.
  reprint-code: Skriv koden som står nere i hörnet på arket eller i dess facit.
  new-versions: Nya versioner
  new-versions-help: Samma lektion till nästa vecka, med andra uppgifter och slumpade spelplaner.
  deal: Slumpa nya
  new-versions-made: Det här är nu version {number}. Med Ångra får du tillbaka de tidigare arken.
  lesson: Lektionen som en fil
  lesson-help: Att spara eller öppna på en annan dator. Filen innehåller elevernas namn.
  save: Spara
  save-lesson: Spara lektionen som en fil
  all: Allt på en gång
  all-help: Allt det här, och varje sida som SVG för en skärmaskin.
text:
  label: Lektionen som YAML
  help: "Formulären skriver den här texten, och det kan du också göra. En rad som börjar med # är en anteckning."
  problems: Vad som är fel
  line: Rad {line}
  files-added: "Lades till bland lektionens filer: {names}"
  add-files: Lägg till filer som nämns i texten
