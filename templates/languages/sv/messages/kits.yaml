problem:
  nothing-to-print: "Det finns inget att skriva ut, eftersom lektionen bara har vanliga tärningar.\nGe ett spelblad egna tärningar, eller skriv ”dice: vanlig”."
  match-needs-tournament: "”per: match” följer turneringens bord, men lektionen har ingen turnering.\nLägg till materialet ”tournament”, eller skriv ”per: grupp”."
