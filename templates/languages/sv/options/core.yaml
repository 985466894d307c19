looks:
  keys:
    version: {label: Format, help: Inställningsfilens format.}
    language: {label: Språk, help: "Sidornas språk. Om du inte väljer används datorns språk."}
    title: {label: Rubrik, help: Skrivs högst uppe på varje sida.}
    grade: {label: Årskurs, help: "Bestämmer arbetsbladens uppgifter, talområde och textstorlek."}
    paper: {label: Papper, help: Pappret i din skrivare.}
    theme: {label: Färger, help: "I färg om du inte väljer. Svartvitt passar för kopieringsmaskinen."}
    support: {label: Stöd för alla, help: "Stor text, stora bokstäver eller färre uppgifter för hela klassen."}
    rod-colors: {label: Klassens stavar, help: Vilka färgstavar klassen har.}
    scoring: {label: Poängräkning, help: "Nybörjare spelar med ett lager och utan minuspoäng."}
    wording: {label: Egna texter, help: En fil med egna fraser som ersätter de färdiga.}
    font: {label: Extra typsnitt, help: "TrueType- eller OpenType-typsnitt för bokstäver som saknas i våra. De prövas i tur och ordning."}
config:
  label: Lektion
  help: Inställningsfilens översta nivå.
  keys:
    seed: {label: Versionsnummer, help: Ett annat nummer ger andra slumpade spelplaner och arbetsblad.}
    name-column: {label: Namn, help: "Kolumnen med namnen: rubrik, bokstav eller nummer, eller två kolumner som `C+B`."}
    level-column: {label: Nivåer, help: "Kolumnen med nivåerna: rubrik, bokstav eller nummer, eller `ingen`."}
    table-column: {label: Bord, help: "Kolumnen som visar vilka som sitter tillsammans. Läses bara om du anger den."}
    language-column: {label: Språk, help: "Kolumnen med elevens språk. Läses bara om du anger den."}
    support-column: {label: Stöd, help: "Kolumnen med elevens stöd. Läses bara om du anger den."}
    list-sheet: {label: Kalkylblad, help: Det blad i arbetsboken där klasslistan finns.}
    list-encoding: {label: Teckenkodning, help: "Klasslistans teckenkodning, om bokstäverna blir fel."}
    pupils: {label: Elever, help: "Ett antal, en lista med namn eller en klasslista bredvid inställningsfilen."}
    group-size: {label: Spelare vid ett bord, help: Gäller elever som inte har ett eget bord i klasslistan.}
    rounds: {label: Omgångar, help: Antalet omgångar i Packspelet.}
    packing-dice: {label: Egna tärningsregler, help: "Ge en stavs tärning andra tal, eller lämna bort färgen ur spelet med `ingen`."}
    group-by-pupil: {label: Elevens sidor i följd, help: "Varje elevs sidor kommer efter varandra, före de gemensamma."}
    pdf-per-pupil: {label: En PDF åt varje elev, help: Gör dessutom en egen PDF-fil åt varje elev.}
    two-sided: {label: Dubbelsidig utskrift, help: Lägger till tomma sidor så att olika elevers sidor och sidor som ska klippas hamnar på skilda papper.}
    figures: {label: Egna figurer, help: Rita en figur en gång och använd den på alla spelplaner och arbetsblad.}
    materials: {label: Material, help: Vad som skrivs ut och i vilken ordning.}
material:
  help: Inställningar som alla material har.
  keys:
    title: {label: Rubrik, help: En egen rubrik i stället för den vanliga.}
    copies: {label: Exemplar, help: Hur många som skrivs ut.}
    per: {label: Ett åt, help: "Ett åt varje elev, par eller bord, med namnen färdigt ifyllda."}
theme-file:
  label: Tema
  help: "En fil för `theme`. Det som saknas tas från temat som den bygger på."
  keys:
    version: {label: Format, help: Filens format.}
    based-on: {label: Bygger på, help: Ett färdigt tema.}
    colored: {label: I färg, help: "Annars får stavar och tärningar mönster i stället för färger."}
    ink: {label: Bläck, help: Text och konturer.}
    muted: {label: Liten text, help: Färgen på liten text.}
    accent: {label: Accentfärg, help: Rubriker och märken.}
    panel: {label: Bakgrunder, help: Bakom tabellrubriker och anmärkningar.}
    line: {label: Linjer, help: Linjer i rutnät och tabeller.}
    thin: {label: Linjebredd, help: Bredden på linjer i rutnät och tabeller.}
    outline: {label: Konturbredd, help: Bredden på figurens kontur.}
    figures: {label: Figurer, help: Figurernas färger i tur och ordning.}
    players: {label: Spelare, help: De två spelarnas färger i Rutkampen.}
    good: {label: Rätt, help: Färgen för det som är rätt.}
    bad: {label: Fel, help: Färgen för det som är fel.}
ready:
  class-kit: {label: En lektion med Packspelet, help: "Spelplaner, tärningar, poängblanketter och regler för hela klassen."}
  conversion-table: {label: Spela med en tärning, help: En tabell för att spela Packspelet med en vanlig tärning.}
  grid: {label: Rutpapper, help: "Rutor, prickar, trianglar, sexhörningar, millimeterpapper eller koordinatsystem i den storlek du vill."}
  score-sheet: {label: Poängblankett, help: "En poängblankett för vilken spelplan som helst, på papper och som poängkoll."}
