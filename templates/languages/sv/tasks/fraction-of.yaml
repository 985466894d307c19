name: ["del av ett tal"]
wording:
  prompt: "Hur mycket är {fraction} av {whole}?"
  draw: "Dela först den tomma remsan i lika delar."
  drill: "Dela i lika delar. Hur mycket är bråkdelen?"
  of: "{fraction} av {whole}"
problems:
  not-exact: "{fraction} av {whole} är inte ett heltal.\nAnge en längd som går jämnt upp, till exempel {more}."
