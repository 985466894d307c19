name: [tillåtet block]
wording:
  prompt: Du kastade så här. Vilket prickigt block får du rita?
  yours: De ljusa rutorna är dina, och den nedersta raden är din hemrad.
  yours-crossed: Rutorna med kryss är dina, och den nedersta raden är din hemrad.
  rule: Blocket tar så många tomma rutor som du kastade, sida mot sida. Det har en ruta på hemraden eller rör vid dina rutor. Då räcker ett hörn.
  rule-edge: Blocket tar så många tomma rutor som du kastade, sida mot sida. Det har en ruta på hemraden eller en sida mot dina rutor. Ett hörn räcker inte.
  home-row: hemrad
keys:
  throw:
    label: Kast
    help: "Tärningarnas summa."
  mode:
    label: Regel
    help: "Om det räcker att ett hörn rör vid."
  own:
    label: Spelarens rutor
    help: "Rad och kolumn för var och en, från 0 nere till vänster."
  blocks:
    label: Block
    help: "Rutorna i vart och ett. Exakt ett block ska vara tillåtet."
problems:
  not-exactly-one-allowed: "Reglerna tillåter {allowed} av blocken, men uppgiften behöver exakt ett.\nFlytta ett block, eller ändra kastet."
