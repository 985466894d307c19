problem:
  nothing-to-print: "Det finns inget att skriva ut, eftersom lektionen bara har vanliga tärningar.\nGe ett spelblad egna tärningar, eller skriv ”dice: vanlig”."
  match-needs-tournament: "”per: match” följer turneringens bord, men lektionen har ingen turnering.\nLägg till materialet ”tournament”, eller skriv ”per: grupp”."
  chart-name: "Resultattavlan behöver spel att läsa och ett eget namn som slutar på .pdf.\nTill exempel: rodprint score MAPP --chart resultat.pdf --lesson tournament.yaml"
  chart-tables-missing: "Inga resultat hittades för: {tables}.\nDe spelen räknas inte i placeringarna och diplomen. Lägg till deras filer och spara tavlan igen."
  chart-unfinished: "Spel som inte är slut: {files}.\nPlaceringarna och diplomen räknar bara de spelade omgångarna. Spara resultaten igen när spelen är slut."
  nobody-has-played: "Inget spel har ännu poäng, så det finns inget att skriva på tavlan.\nSpara resultaten igen när spelen är spelade."
