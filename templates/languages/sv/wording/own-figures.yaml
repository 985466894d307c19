own-figures:
  title: Klassens egna figurer
  design: Kopiera ritbladet åt alla. Varje elev ritar en figur och prövar den med stavar.
  enter: Öppna spelplanens figurer i studion. Rita elevens figur och tryck på ”Nästa elev”.
  print: Skriv ut spelplanerna. Var och en har elevens egen figur, och alla är lika bra.
too-generous: "Du kan också lämna bort figur {letter} från spelplan {board}, som då väntas ge {total} poäng."
