problem:
  nothing-to-print: "Det finns inget att skriva ut, eftersom lektionen bara har vanliga tärningar.\nGe ett spelblad egna tärningar, eller skriv ”dice: vanlig”."
  match-needs-tournament: "”per: match” följer turneringens bord, men lektionen har ingen turnering.\nLägg till materialet ”tournament”, eller skriv ”per: grupp”."
  chart-name: "Resultattavlan behöver spel att läsa och ett eget namn som slutar på .pdf.\nTill exempel: rodprint score MAPP --chart resultat.pdf --lesson tournament.yaml"
  nobody-has-played: "Inget spel har ännu poäng, så det finns inget att skriva på tavlan.\nSpara resultaten igen när spelen är spelade."
