problem:
  not-plain-text: "Det här är inte en vanlig textfil.\nSpara den från Anteckningar som UTF-8-text, eller från Excel som .xlsx eller .csv."
  broken-encoding: "Raden har tecken som inte går att läsa.\nSkriv dem på nytt och spara filen som UTF-8."
  empty-file: "Filen är tom.\n”rodprint init” skapar en inställningsfil att börja från."
  tabs: "Raden är indragen med tabb, och dess nivå är oklar.\nAnvänd mellanslag och börja raden på samma ställe som de rader den hör till."
  bad-indent: "Raden är inte i linje med raderna ovanför: {text}\nNycklar som hör ihop börjar i samma kolumn. Varje punkt i en lista börjar med ”- ”."
  no-colon: "Raden saknar kolon: {text}\nSkriv den som ”nyckel: värde”."
  open-bracket: "Parentesen som börjar här avslutas inte rätt.\nAvsluta listan med ], sätt kommatecken mellan punkterna och citattecken runt punkter med # eller :."
  open-quote: "Citatet som börjar här avslutas inte rätt.\nLägg till det avslutande citattecknet och använd / i stället för \\."
  needs-quotes: "Värdet börjar med ett tecken som har en egen betydelse i YAML ({mark}).\nSätt värdet inom \"citattecken\"."
  two-documents: "Här börjar ett andra dokument.\nTa bort raden ”---”."
  strange-mark: "”{mark}” går inte att använda i en figur.\nRita rutor med X och tomrum med punkt."
  mixed-marks: "Figuren har både {first} och {second}, och båda kunde vara rutor.\nRita rutor med X och tomrum med punkt."
  spaces-in-figure: "Figuren har mellanslag på en rad, eller rader som börjar i olika kolumner.\nRita varje tomrum med punkt och börja alla rader i samma kolumn."
  drawing-needs-block: "Figurens första rad står på samma rad som namnet.\nSkriv | efter kolonet och figurens alla rader nedanför."
  no-cells: "Figuren har inga rutor.\nRita rutor med X och tomrum med punkt."
  figure-in-pieces: "Figuren är i {n} delar: rutan på rad {row}, kolumn {column} sitter inte ihop med den första.\nRutorna ska sitta ihop sida mot sida. Ett hörn räcker inte."
  not-a-pupil: "Det här är inte en elev.\nSkriv ett namn, ett namn och en nivå (”Aino: lätt”) eller nycklar: ”{name: Aino, table: 2}”."
  not-a-class-list: "{file} går inte att läsa som en klasslista.\nSpara den som .xlsx eller .ods utan lösenord, eller som .csv eller .txt."
  no-pupils: "Klasslistan har inga namn.\nSkriv ett namn på varje rad."
  which-column: "Det är oklart i vilken kolumn elevernas namn står: {known}.\nAnge det med inställningen ”name-column”: till exempel ”B”, ”B+A” för för- och efternamn eller ”all” om varje cell är en elev."
  which-sheet: "Det är oklart på vilket kalkylblad klassen finns: {known}.\nAnge det med inställningen ”list-sheet”."
  no-such-column: "Klasslistan har ingen kolumn ”{text}”.\nAnge kolumnens rubrik, bokstav eller nummer."
  row-skipped: "Den här raden lämnades bort ({what}): {text}\nOm det är en elev skriver du raden som de andra elevernas."
  code-page-guessed: "Filen lästes som {encoding}.\nOm bokstäverna blir fel sparar du den som UTF-8."
  encoding-guessed: "Filen lästes som {encoding}.\nOm bokstäverna blir fel sparar du den som UTF-8 eller anger ”list-encoding”."
  name-order-guessed: "Ingen rubrik visar vilket namn som är vilket, så de skrivs i kolumnernas ordning: {name}.\nByt ordning med ”name-column: {swapped}”. Ange ”name-column: all” om varje cell är en elev."
  name-column-guessed: "Listan har inga rubriker, så namnen togs från kolumn {column}: {name}.\nByt kolumn med ”name-column”."
  level-column-guessed: "Listan har inga rubriker, och kolumn {column} lästes som nivåer.\nAnge ”level-column: none” om den är något annat."
  name-column-chosen: "Raderna nämner flera personer. Eleverna togs från kolumnen ”{heading}”: {name}.\nByt kolumn med ”name-column”."
  only-surnames: "Inga förnamn hittades, så bara efternamnen skrivs ut: {name}.\nAnge båda kolumnerna med ”name-column”, till exempel ”B+A”."
  one-or-two-names: "Det är oklart om det här är en elev eller två: {text}\nAnge ”name-column: all” för två eller ”name-column: A” för en."
  rows-hidden: "{n} dolda eller filtrerade rader lämnades bort: {rows}.\nVisa raderna och spara filen om du vill skriva ut åt de eleverna också."
  rows-hidden-one: "Rad {rows} är dold eller filtrerad och lämnades bort.\nVisa raden och spara filen om du vill skriva ut åt den eleven också."
  row-doubtful: "”{text}” lästes som en elev, men raden liknar inte de andra.\nTa bort raden om det inte är en elev."
  row-struck: "”{text}” är överstruket men lästes som en elev.\nDölj eller ta bort raden om eleven inte ska vara med."
  column-hidden: "Kolumnen ”{heading}” är dold och lästes inte.\nVisa den eller ange ”{column}” i ”name-column” eller ”level-column” om du vill använda den."
  cell-error: "I cell {cell} står det {text}, så {name} lästes utan den.\nRätta cellen och spara filen."
  formula-unsaved: "Cell {cell} har en formel vars resultat inte är sparat i filen.\nÖppna filen i Excel eller LibreOffice och spara den på nytt."
  list-needs-module: "{file} går inte att öppna, eftersom Python-modulen ”{module}” inte är installerad.\nInstallera rodprint på nytt eller spara listan som .csv."
  unknown-language: "Det finns inga sidor på språket ”{text}”, så {name} får klassens språk.\nSpråken är: {known}."
  unknown-support: "”{text}” är inte en stödform, så {name} får inte det stödet.\nStödformerna är: {known}."
  list-is-markup: "Det här är en webbsida eller annan uppmärkt text, inte en namnlista.\nÖppna den i Excel eller LibreOffice och spara den som .xlsx eller .csv."
  comma-guessed: "Varje rad lästes som en elev, med efternamnet först: ”{text}” skrivs ut som {name}.\nOm en rad har två elever anger du ”name-column: all”. Om det är rätt anger du ”name-column: A”."
  name-turned: "Ett namn med kommatecken lästes med efternamnet först och skrivs ut som {text}.\nAnge det som ”name” om det ska stå som du skrev det. Två elever behöver var sin punkt."
  note-left-out: "En anteckning eller ett nummer bredvid namnet {text} skrivs inte ut.\nAnge hela texten som elevens ”name” om den ska skrivas ut."
  row-repeated: "”{text}” finns på flera rader, liksom de flesta namn, och lästes som en elev varje gång.\nTa bort de andra raderna om det är samma elev."
  names-need-dashes: "De här raderna flyter ihop, eftersom inget skiljer namnen åt.\nBörja varje elevs rad med ”- ”."
  unknown-grade: "”{text}” är inte en årskurs från 1 till 6, så {name} får klassens årskurs.\nSkriv den som en siffra, till exempel 3."
  rows-alike: "Detsamma gäller {n} rader till: {rows}.\nKontrollera dem också."
  rows-alike-one: "Detsamma gäller en rad till: {rows}.\nKontrollera den också."
  comma-in-note: "Ett kommatecken inom parentesen bryter av den här elevens anteckning.\nTa bort anteckningen eller sätt namnet och anteckningen inom \"citattecken\"."
  column-seen: "Klasslistan har också kolumnen ”{heading}”.\nTa den i bruk med ”{key}: {value}”."

# Varför en rad i klasslistan inte är en elev
left-out:
  heading: rubriker
  title: ovanför rubrikerna
  above-heading: ett namn ovanför rubrikerna
  repeated-heading: rubrikerna på nytt
  hidden: dold eller filtrerad
  merged: en del av raden ovanför
  same-pupil: samma elev på nytt
  adult: en lärare eller en vårdnadshavare
  group: namnet på en grupp
  unknown-heading: rubriker
  empty: tom
  no-name: inget namn
  error: fel i en formel
  unsaved: en formel utan sparat resultat
  label: en rubrik, en mellanrubrik eller en summa

in-doubt:
  row-doubtful: Liknar inte de andra raderna. Är det en elev?
  row-struck: Överstruket. Är det en elev?
  row-repeated: Samma namn på nytt. Är det en annan elev?
