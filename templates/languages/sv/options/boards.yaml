board:
  label: Spelplan
  help: "En spelares plan i Packspelet: figurer med bokstäver, i verklig storlek."
  keys:
    figures:
      label: Egna figurer
      help: "Namn eller ritningar. De får bokstäverna A, B, C… i den här ordningen."
    set:
      label: Färdiga figurer
      help: "En färdig serie eller din egen fil. Flera serier delas ut i tur och ordning."
    generate:
      label: Nya figurer på varje spelplan
      help: "Så här många figurer slumpas fram. Alla spelplaner blir olika men lika bra."
    level:
      label: Svårighetsgrad
      help: "Hur svåra de slumpade figurerna är att packa."
    balance:
      label: Gör den rättvis
      help: "Behåller dina figurer och lägger till så få som behövs för att spelplanen ska bli lika bra som de andra, eller som de färdiga serierna."
    areas:
      label: De nya figurernas areor
      help: "Om du inte väljer passar de tärningarna: 12-36 i det vanliga spelet."
    holes:
      label: Tillåt hål
      help: "De slumpade figurerna får ha hål."
    cell:
      label: Rutans storlek
      help: "Riktiga stavar behöver 10mm."
    show-area:
      label: Visa areorna
      help: "Skriver ut figurens area bredvid bokstaven."
    inner-grid:
      label: Visa rutorna
      help: "Ritar rutorna inne i figurerna."
design-sheet:
  label: Hitta på en figur
  help: "Ett blad där eleven ritar en figur i verklig storlek till klassens egen spelplan."
  keys:
    areas:
      label: Rutor i figuren
      help: "Minsta och största antal. Om du inte väljer passar de tärningarna: 12-36 i det vanliga spelet."
    columns:
      label: Ramens bredd
      help: "I rutor. Om du inte väljer blir bredden sådan att figurerna ryms på samma spelplan."
    rows:
      label: Ramens höjd
      help: "I rutor. Om du inte väljer blir höjden sådan att figurerna ryms på samma spelplan."
ready:
  board:
    label: Egen spelplan
    help: "En spelplan med figurer som du ritar själv."
  fair-boards:
    label: En spelplan åt varje elev
    help: "Olika men lika bra spelplaner åt alla elever, och poängblanketter som känner till dem."
  first-lesson:
    label: Första lektionen
    help: "Packspelet för 6–8-åringar: små tal, små figurer och inga minuspoäng."
  design-sheet:
    label: Hitta på en figur
    help: "Varje elev ritar en figur till nästa veckas spelplan."
