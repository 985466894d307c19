problem:
  die-too-big: "Näin suuri noppa ei mahdu paperille.\nSuurin mahtuva on ”size: {most}mm”."
  not-six-faces: "Nopassa on kuusi tahkoa, mutta tässä on {n}.\nLuettele kuusi, esimerkiksi [1, 2, 3, 4, 5, 0]. Pane \"lainausmerkkeihin\" tahko, jossa on pilkku."
  no-rods: "Näistä nopista ei saa koskaan sauvoja.\nJätä peliin ainakin yksi väri."
  not-two-dice: "Ruutuvaltauksissa on kaksi noppaa, mutta tässä on {n}.\nAnna kaksi, kumpikin omalla rivillään: ”- faces: [1, 2, 3, 4, 5, 6]”."
  capture-faces: "Nämä tahkot eivät käy ruutuvaltauksiin.\nKäytä kokonaislukuja 0–{most}. Kaikki eivät saa olla nollia."
  cannot-fill: "Näillä nopilla ei voi koskaan täyttää tasan {cells} ruutua.\nLähin toimiva koko on ”columns: {columns}” ja ”rows: {rows}”. Myös toinen voittotapa käy."
