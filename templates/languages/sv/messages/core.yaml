# Kommandonas meddelanden. I ett problem står orsaken före \n och rådet efter.
did-you-mean: "Menade du ”{guess}”?"
warning: varning
interrupted: Avbrutet. De tidigare filerna är oförändrade.
watching: Väntar på en ändring. Avsluta med Ctrl+C.
checked: inga problem.
cannot-open: Det gick inte att öppna {file}. Öppna filen från mappen.
no-winner: Ingen vinnare.
layer: Lager {number}
stage: {boards: Spelplaner, sheets: Sidor, checkers: Poängkollar, odds: Sannolikheter, pdf: PDF, svg: SVG, png: PNG}
built:
  done: "Färdigt:"
  pupils: "Läste {n} elever: {names}"
  pupils-one: "Läste 1 elev: {names}"
  sheets: "{n} ark"
  pages: "{n} sidor"
  pages-one: 1 sida
  files: "{n} filer"
  key-pdf: facit för läraren
  checker-pdf: poängkoll för dator
  checker-html: poängkoll för pekplatta
  card: Skriv ut sidorna {pages} på kartong.
  card-one: Skriv ut sidan {pages} på kartong.
  print: "Skriv ut i 100 % (verklig storlek), enkelsidigt."
  print-two-sided: "Skriv ut i 100 % (verklig storlek), dubbelsidigt med vändning längs långsidan."
  print-but-two-sided: "Men skriv ut sidorna {pages} dubbelsidigt med vändning längs långsidan."
batch:
  fine: färdig
  failed: "{n} fel"
  total: "{done} av {total} inställningsfiler var felfria."
init:
  config: "Filen {file} har skapats. Redigera den och kör sedan: rodprint build {file}"
  file: "Filen {file} har skapats. Redigera den och ta den i bruk med raden ”{key}: {file}”."
list: {configs: Färdiga inställningsfiler, kinds: Material, figures: Figurserier, themes: Teman, wording: Språk}

limit:
  text-file-size: kilobyte i en inställningsfil eller annan YAML-fil
  lines: rader i en YAML-fil
  nesting: nivåer inuti varandra i en fil
  aliases: alias i en fil
  values: värden i en fil när dess alias skrivs ut
  text-length: tecken i en rubrik eller ett namn
  instructions: tecken i ett arbetsblads anvisningar
  materials: material, tärningar, serier eller spelare i en lista
  pupils: elever
  pages: sidor från en inställningsfil
  figure-cells: rutor i en figur eller ett block
  board-figures: figurer på en spelplan
  generated-boards: slumpade spelplaner i ett material
  tasks: uppgifter i ett material
  grid-lines: rutor längs en sida av ett rutnät
  grid-dots: prickar i ett rutnät
  picture-size: kilobyte i en bild som inte är SVG
  picture-pixels: pixlar i en bild
  svg-size: kilobyte i en SVG-bild
  svg-elements: element i en SVG-bild, upprepningar medräknade
  fonts: egna typsnitt
  font-size: kilobyte i ett typsnitt
  workbook-size: kilobyte i en arbetsbok, packad eller uppackad
  list-size: kilobyte i en klasslista i textform
  list-rows: rader i en klasslista
  list-columns: kolumner i en klasslista
  filled-pdf-size: kilobyte i en ifylld poängkoll
  request-size: kilobyte i en lektion och dess filer i studion
  rods: stavar av samma färg
  solver-counts: kombinationer av stavantal för lösaren
  solver-steps: steg för lösaren per figur
  odds-states: kombinationer av använda figurer per spelplan (minska antalet figurer eller omgångar)
  simulated-turns: turer i de 30 spel som en simulering minst behöver
  crossing-pieces: skilda lediga områden som ett block ska förena över mittlinjen

problem:
  over-limit: "Gränsen ”{name}” överskrids: högst {most} {what}.\nMinska mängden eller dela upp arbetet."

  # Filer
  no-such-file: "Filen {file} finns inte.\nKontrollera namnet. En fil som nämns i en inställningsfil söks i samma mapp som den."
  no-such-config: "Det finns ingen fil eller färdig inställningsfil med det namnet.\n”rodprint list” visar de färdiga."
  no-configs: "Mappen har inga inställningsfiler.\nNamnet på en inställningsfil slutar på .yaml."
  is-a-folder: "{file} är en mapp.\nAnge en fil i den."
  cannot-read: "Det går inte att läsa {file}: {reason}.\nStäng filen i andra program och kontrollera att du har rätt att öppna den."
  cannot-write: "Det går inte att skriva här: {reason}. De tidigare filerna är oförändrade.\nVälj en annan mapp med -o."
  cannot-print: "Det går inte att skriva kommandots utdata: {reason}.\nFrigör utrymme eller styr utdata någon annanstans."
  disk-full: "Disken är full. De tidigare filerna är oförändrade.\nFrigör utrymme eller välj en annan mapp med -o."
  file-locked: "Filen används eller är skrivskyddad. De tidigare filerna är oförändrade.\nStäng den i PDF-läsaren och försök på nytt."
  file-kept: "Filen var inte gjord av rodprint, eller så hade den ändrats.\nDen finns kvar som {file}."
  already-exists: "Filen finns redan och lämnas som den är.\nAnge ett annat namn med -o."
  same-name: "Den här inställningsfilen skulle skriva över filerna från {other}.\nByt namn på någondera."
  ready-not-own: "Den färdiga inställningsfilen användes, inte den här.\nDin egen får du med: rodprint build {name}.yaml"
  not-a-font: "{file} är inte ett typsnitt.\nAnvänd en .ttf-, .otf- eller .ttc-fil."
  color-font: "{file} är ett färgtypsnitt, och dess färger går inte att skriva ut.\nEmojier skrivs ut som konturer även utan det. Välj en bild för sidan om du vill ha färg."
  no-font-has: "Inget typsnitt har tecknet ”{letter}” ({name}).\nAnge ett som har det med inställningen ”font”, till exempel ”font: MittTypsnitt.ttf”."

  # YAML
  key-twice: "”{key}” anges två gånger, också på rad {line}.\nTa bort någondera."
  kind-twice: "”kind” anges två gånger.\nBörja varje material med ett streck: ”- kind: …”."
  comment-dropped: "”{comment}” läses som en kommentar och skrivs inte ut.\nSätt hela texten inom \"citattecken\" om du vill ha den med."
  unknown-key: "Okänd nyckel ”{key}”.\nHär går de här nycklarna: {known}."
  misplaced-key: "”{key}” hör inte till den här nivån.\nEtt materials nycklar dras in under dess ”- kind:”. Nycklar som gäller hela filen dras inte in."
  missing-key: "”{key}” saknas.\nLägg till raden ”{key}: …”."
  no-kind: "Materialet saknar ”kind”.\nLägg till något av de här: {known}. Om raden hör till materialet ovanför tar du bort strecket."
  one-or-the-other: "”{first}” och ”{second}” kan inte anges samtidigt.\nTa bort någondera."
  no-value: "Värdet saknas.\nLägg till det eller ta bort nyckeln."
  only-a-comment: "Värdet saknas, eftersom # inleder en kommentar.\nSätt ett värde som börjar med # inom \"citattecken\"."
  not-one-value: "Här behövs ett enda värde, inte en lista eller fler nycklar.\nKontrollera parenteserna och indraget på raderna nedanför."
  not-keys: "Här behövs nycklar och värden.\nTill exempel ”{example}”, med mellanslag efter kolonet."
  unknown-version: "Den här versionen av rodprint känner inte till formatversion {text}.\nUppdatera rodprint eller skriv ”version: 1”."

  # Värden
  not-a-choice: "”{text}” finns inte bland alternativen.\nDe är: {known}."
  not-a-whole-number: "”{text}” är inte ett heltal från {low} till {high}.\nSkriv talet med bara siffror."
  not-a-range: "Det här är inte ett intervall.\nSkriv det mindre talet först, till exempel 12-24."
  not-a-length: "”{text}” är inte en längd.\nSkriv till exempel 10mm, 2,5 cm eller 0.5in."
  length-out-of-range: "”{text}” är inte mellan {low} mm och {high} mm.\nEtt tal utan enhet betyder millimeter."
  not-a-paper: "”{text}” är inte en pappersstorlek.\nAnvänd någon av {known}, eller mått som 210 x 297 mm."
  not-a-color: "”{text}” är inte en färg.\nAnge ett värde som \"#ff8800\" eller någon av de här: {known}."
  not-shipped: "”{text}” finns inte bland de färdiga.\nAnvänd något av {known}, eller namnet på din egen .yaml-fil."
  unknown-phrase: "Frasen ”{key}” finns inte.\n”rodprint init wording-sv” skapar en fil med alla fraser."
  phrases-unused: "De här fraserna skrivs inte längre ut: {known}.\nTa bort dem. ”rodprint init wording-sv” skapar en fil med de nuvarande fraserna."
  unknown-blank: "Frasen ”{key}” har ingen lucka som heter ”{blank}”, så standardfrasen skrivs ut i stället.\nAnvänd bara de här luckorna: {known}."

  # Övrigt material
  per-needs-pupils: "”per: {per}” behöver veta vilka eleverna är.\nLägg till ”pupils: 24” eller en klasslista, eller använd ”copies”."

  # Klasslistor
  no-such-sheet: "Namnet eller koden ”{text}” pekar inte ut ett bestämt ark.\nAnge namnet som det står i klasslistan, eller koden från facit. Koderna beror på versionsnumret (seed), som nu är {seed}: använd samma som när arket gjordes."
  nothing-per-pupil: "Inget material har ”per: pupil”, så eleverna får inga egna filer.\nLägg till ”per: pupil” i ett material."

  # Kommandon och protokoll
  unknown-flag: "Flaggan {text} finns inte.\nSe ”{command} --help”."
  missing-argument: "{text} saknas.\nSe ”{command} --help”."
  bad-usage: "Kommandot är felaktigt: {text}\nSe ”{command} --help”."
