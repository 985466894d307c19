problem:
  paper-too-small: "Materialet ryms inte på pappret.\nAnvänd större papper."
  cell-too-big: "Så stora rutor ryms inte på pappret.\n”cell: {most}mm” är de största som ryms."
  margin-too-wide: "Marginalerna lämnar ingen plats för rutnätet.\nMinska ”margin”."
  grid-too-big: "På pappret ryms högst {columns} kolumner och {rows} rader av den här storleken.\nAnvänd färre eller ”cell: {cell}mm”."
  capture-never-fits: "Halvorna ryms inte på pappret ens med rutor på {least} mm.\nAnvänd färre kolumner, rader eller spel per sida, eller större papper."
  cell-chosen: "Rutor på 10 mm ryms inte, så de här är {cell} mm.\nGodkänn med ”cell: {cell}mm” eller använd större papper."
  only-for-capture: "”{key}” gäller bara Rutkampen.\nTa bort raden eller lägg till ”game: capture”."
  text-too-small: "”{text}” måste skrivas mindre än 6 pt för att rymmas.\nFörkorta texten eller ge den mer plats."
