name: ["del av ett tal"]
wording:
  prompt: "Hur mycket är {fraction} av {whole}?"
  draw: "Dela först den tomma remsan i lika delar."
  drill: "Dela i lika delar. Hur mycket är bråkdelen?"
  bare: Räkna ut.
  drill-percent: "Tänk på procenten som ett bråk. Hur mycket är delen?"
  of: "{fraction} av {whole}"
keys:
  percent:
    label: I procent
    help: "I uppgiften står 25 % i stället för 1/4."
problems:
  no-whole-percent: "{fraction} är inte ett helt antal procent.\nAnge ett bråk som 3/4 eller 2/5."
  not-exact: "{fraction} av {whole} är inte ett heltal.\nAnge en längd som går jämnt upp, till exempel {more}."
