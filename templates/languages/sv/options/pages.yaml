capture:
  label: Spelblad för Rutkampen
  help: "Ett blad för ett par som spelar Rutkampen: två halvor som möts vid mittlinjen."
  keys:
    cell: {label: Rutans storlek, help: "Rutans sida. Om du inte väljer är den 10mm, eller så stor som ryms."}
    per-page: {label: Spel på en sida, help: Med fler spel blir rutorna mindre.}
    games: {label: Spel för varje par, help: "Sidorna räcker till så här många spel."}
conversion:
  label: Spela med en tärning
  help: En tabell för att spela Packspelet med en vanlig tärning i stället för fem.
grid:
  label: Rutpapper
  help: "Rutor, prickar, trianglar, sexhörningar, millimeterpapper eller koordinatsystem, mitt på sidan."
  keys:
    cell: {label: Rutans storlek, help: "Rutans, triangelns eller sexhörningens sida."}
    style: {label: Mönster, help: Papprets linjer eller prickar.}
    columns: {label: Rutor på bredden, help: "Så många som ryms, om du inte väljer."}
    rows: {label: Rutor på höjden, help: "Så många som ryms, om du inte väljer."}
    bold-every: {label: Tjocka linjer, help: "Gör till exempel var femte linje eller prick tjockare."}
    color: {label: Färg, help: Linjernas eller prickarnas färg. Ett svartvitt tema behåller sin egen.}
    weight: {label: Linjebredd, help: Linjens bredd. En prick är fyra gånger så bred.}
    margin: {label: Marginal, help: Minsta avståndet från rutnätet till papprets kant.}
    orientation: {label: Papprets riktning, help: "Papprets egen, om du inte väljer."}
    scale-check: {label: Måttkontroll, help: "Skriver ut strecken på 5 cm. De och arkets kod behöver 10–13 mm marginal."}
rules:
  label: Regler
  help: Spelets regler som en bildserie som ett barn kan följa. På A3 eller större blir det en plansch.
  keys:
    game: {label: Spel, help: Vilket spels regler som skrivs ut.}
    mode: {label: Sätt att vinna, help: "För Rutkampen. Om du inte väljer gäller samma som på lektionens spelblad."}
teacher-page:
  label: Lärarens sida
  help: "Vad du ska förbereda, vad spelet övar, hur länge det tar och vad du kan fråga."
  keys:
    game: {label: Spel, help: Vilket spel sidan handlar om.}
ready:
  rules: {label: Regler för Packspelet, help: En sida med bilder till varje bord.}
  capture-sheet: {label: Ett spelblad för Rutkampen, help: Ett blad för ett par att spela på.}
  capture-kit:
    label: En lektion med Rutkampen
    help: "Spelblad för fyra spel, poängblankett och regler åt varje par, och en sida åt läraren."
