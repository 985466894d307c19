problem:
  board-needs-pick: "Spelplanen har {n} figurer, och en spelplan kan ha {most}.\nLägg till ”pick: 6”, så får varje exemplar sex av dem, eller lämna bort några."
  pick-too-many: "”pick” vill ha {pick} figurer, men det finns bara {n}.\nLägg till figurer, sänk ”pick” eller välj ”balance”."
  pick-too-few: "Spelplanen för {name} ska ha {n} egna figurer, vilket är mer än ”pick” tillåter.\nSkriv ”pick: {n}”, eller ta bort ”by” från några figurer."
  pick-more-pages: "Några spelplaner tar mer än en sida.\nSänk ”pick”, eller använd större papper."
  figures-left-out: "Spelplanerna har inte plats för {n} av figurerna.\nHöj ”pick”, eller skriv ut fler spelplaner."
  figures-not-kept: "Några figurer finns inte på någons spelplan: {n}.\nSpelplanerna bevarades när klassen ändrades. Slumpa nya, eller ändra ”seed”, så delas alla figurer ut."
  by-several: "”{name}” kan vara vem som helst av de här eleverna: {names}.\nSkriv hela namnet efter ”by”."
  by-nobody: "Klassen har ingen elev som heter ”{name}”, så figuren kan hamna på vems spelplan som helst.\nSkriv namnet som det står i klasslistan."
limit:
  pile-figures: figurer att välja bland, eller i en figursamling
