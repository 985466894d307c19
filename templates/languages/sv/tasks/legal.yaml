name: [tillåtet block]
wording:
  prompt: Du kastade så här. Vilket prickigt block får du rita?
  yours: De ljusa rutorna är dina, och den nedersta raden är din hemrad.
  yours-crossed: Rutorna med kryss är dina, och den nedersta raden är din hemrad.
  rule: Blocket tar så många tomma rutor som du kastade, sida mot sida. Det har en ruta på hemraden eller rör vid dina rutor. Då räcker ett hörn.
  rule-edge: Blocket tar så många tomma rutor som du kastade, sida mot sida. Det har en ruta på hemraden eller en sida mot dina rutor. Ett hörn räcker inte.
