figure:
  label: Figur
  help: En figur med mer än bara en form.
  keys:
    shape: {label: Form, help: En ritning eller namnet på en figur.}
    title: {label: Namn, help: "Skrivs vid figuren. `{sv: Båt, fi: Vene}` följer språket."}
    color: {label: Färg, help: Figuren fylls med en ljus nyans av den.}
    details: {label: Detaljer, help: "Ljusa detaljer som `eye 4.5 1.5`, placerade i rutor åt höger och neråt. `[]` tar bort en färdig figurs egna."}
    mirror: {label: Spegla, help: Byter vänster och höger. Det görs före vridningen.}
    turn: {label: Vrid, help: Grader medsols.}
set-file:
  label: Figurserie
  help: "En fil med figurer för `set`."
  keys:
    version: {label: Format, help: Filens format.}
    title: {label: Rubrik, help: Skrivs på spelplanen.}
    figures: {label: Figurer, help: Figurerna i den ordning de får sina bokstäver.}
