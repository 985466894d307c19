problem:
  die-too-big: "Näin suuri noppa ei mahdu paperille.\nSuurin mahtuva on ”size: {most}mm”. {what}"
  not-six-faces: "Tässä nopassa on {n} tahkoa.\n{what} Pane \"lainausmerkkeihin\" tahko, jossa on pilkku."
  not-six-faces-one: "Tässä nopassa on vain yksi tahko.\n{what}"
  no-rods: "Näistä nopista ei saa koskaan sauvoja.\nJätä peliin ainakin yksi väri."
  not-two-dice: "Ruutuvaltauksissa on kaksi noppaa, mutta tässä on {n}.\nAnna kaksi, kumpikin omalla rivillään: ”- faces: [1, 2, 3, 4, 5, 6]”."
  capture-faces: "Nämä tahkot eivät käy ruutuvaltauksiin.\nKäytä kokonaislukuja 0–{most}. Kaikki eivät saa olla nollia."
  cannot-fill: "Näillä nopilla ei voi koskaan täyttää tasan {cells} ruutua.\nLähin toimiva koko on ”columns: {columns}” ja ”rows: {rows}”. Myös toinen voittotapa käy."
die-faces:
  packing: Pakkauspelin nopassa niitä on kuusi, esimerkiksi [1, 2, 3, 4, 5, 0].
  solid: "Taiteltavaan noppaan ja tarroihin tarvitaan 4, 6, 8, 10, 12 tai 20. Onnenpyörään (”style: spinner”) käy 2–24."
  any: "Luettele 4, 6, 8, 10, 12 tai 20, esimerkiksi [1, 2, 3, 4, 5, 0]. Onnenpyörään (”style: spinner”) käy 2–24."
die-advice:
  paper: Suuremmalle paperille mahtuu suurempi noppa.
  split: "Asetuksella ”split: true” suurempi kuutio tulostuu osina."
  only-cubes: Vain kuution voi tulostaa osina.
  radius: Onnenpyörän koko mitataan keskeltä reunaan.
