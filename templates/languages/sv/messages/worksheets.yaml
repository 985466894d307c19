problem:
  pack-figure-too-big: "Figuren är för stor för en uppgift av typen ”{type}” i verklig storlek.\nAnvänd figurer med högst {columns} kolumner och {rows} rader, eller lämna bort ”{type}”."
  too-few-tasks: "De här figurerna och tärningarna ger bara {n} olika uppgifter av typen ”{type}” till ett blad.\nMinska ”count”, lämna bort ”{type}” eller ange fler eller andra figurer."
  too-few-tasks-one: "De här figurerna och tärningarna ger bara {n} uppgift av typen ”{type}” till ett blad.\nMinska ”count”, lämna bort ”{type}” eller ange fler eller andra figurer."
  level-not-met: "De här figurerna och tärningarna ger inte alltid en uppgift av typen ”{type}” på nivån ”{level}”, så en del är lättare eller svårare.\nAnge fler figurer eller välj en annan nivå."
  task-above-grade: "”{type}” är avsedd för årskurs {first} och uppåt, och de här uppgifterna är för årskurs {grade}. Den skrivs ut som du bad om.\nLämna bort den ur ”tasks” om klassen inte har lärt sig det ännu."
  task-too-big-for-card: "En uppgift ryms inte på ett kort, inte ens om kortet är lika stort som sidan.\nVälj större papper, eller lämna bort ”tally” och de största figurerna."
  instructions-too-long: "Anvisningarna lämnar ingen plats för uppgifterna.\nFörkorta dem eller skriv dem på färre rader."
