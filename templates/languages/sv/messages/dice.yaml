problem:
  die-too-big: "En så stor tärning ryms inte på pappret.\n”size: {most}mm” är den största som ryms. {what}"
  not-six-faces: "Tärningen har {n} sidor.\n{what} Sätt en sida med kommatecken inom \"citattecken\"."
  not-six-faces-one: "Tärningen har bara en sida.\n{what}"
  no-rods: "De här tärningarna ger aldrig någon stav.\nHa minst en färg kvar i spelet."
  not-two-dice: "Rutkampen spelas med två tärningar, men här finns {n}.\nAnge två, på var sin rad: ”- faces: [1, 2, 3, 4, 5, 6]”."
  capture-faces: "De här sidorna går inte att använda i Rutkampen.\nAnvänd heltal från 0 till {most}. Alla får inte vara 0."
  cannot-fill: "De här tärningarna kan aldrig fylla exakt {cells} rutor.\nDen närmaste storleken som går är ”columns: {columns}” och ”rows: {rows}”. Du kan också välja ett annat sätt att vinna."
die-faces:
  packing: En tärning i Packspelet har sex, till exempel [1, 2, 3, 4, 5, 0].
  solid: "En mall eller klistermärken behöver 4, 6, 8, 10, 12 eller 20. Med ”style: spinner” går 2–24."
  any: "Räkna upp 4, 6, 8, 10, 12 eller 20, till exempel [1, 2, 3, 4, 5, 0]. Med ”style: spinner” går 2–24."
die-advice:
  paper: På större papper ryms en större tärning.
  split: "Med ”split: true” skrivs en större kub ut i delar."
  only-cubes: Bara en kub kan skrivas ut i delar.
  radius: Lyckohjulets storlek mäts från mitten till kanten.
