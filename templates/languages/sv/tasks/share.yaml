name: [delningsdivision]
wording:
  prompt: Dela {whole} i {n} lika delar. Vilken stav är en del?
  drill: Dela i lika delar. Hur lång är en del?
  bare: Räkna ut.
  parts: "{n} lika delar"
  together: Sammanlagt {whole}
keys:
  count:
    label: Antal delar
    help: "Varje del är en stav."
problems:
  not-exact: "{whole} kan inte delas i {count} lika stavar.\nAnge en längd som kan det, till exempel {more}."
  no-rod: "Varje del skulle vara {part} lång, men den längsta staven är {longest}.\nMinska hela längden eller ange fler delar."
  no-parts: "Ingen rad av högst {most} lika stavar är {whole} lång.\nAnge en längd som finns i multiplikationstabellen."
