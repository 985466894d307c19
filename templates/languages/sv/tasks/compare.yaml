name: [vilken är störst, jämför]
wording:
  prompt: Vilken figur är störst? Gissa och räkna.
  guess: Jag gissar
  checked: Störst är
