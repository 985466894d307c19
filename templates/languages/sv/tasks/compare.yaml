name: [vilken är störst, jämför]
wording:
  prompt: Vilken figur har flest rutor? Gissa och räkna.
  guess: Jag gissar
  checked: Störst är
problems:
  tie: "Två av figurerna har {area} rutor, så ingen av dem är störst.\nLägg till eller ta bort en ruta i den ena."
