name: ["procent"]
wording:
  prompt: "Hur många procent av figuren är färgad?"
  drill: "Skriv den färgade delen eller bråket i procent."
  bare: Skriv i procent.
keys:
  shaded:
    label: "Färgade rutor"
    help: "De ska vara ett helt antal procent av figuren."
  squares:
    label: "Rutor sammanlagt"
    help: "Till exempel 100, 10 eller 20."
problems:
  no-whole-percent: "Ingen del av {area} rutor är ett helt antal procent.\nAnge en figur med till exempel 10, 20 eller 25 rutor."
  too-many: "{shaded} rutor kan inte färgas i en figur med {area}.\nFärga färre eller ange en större figur."
  not-exact: "{shaded} av {area} rutor är inte ett helt antal procent.\nFärga en multipel av {step} eller ange en annan figur."
