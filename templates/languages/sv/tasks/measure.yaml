name: [area med mått, mått]
wording:
  prompt: Räkna ut arean med hjälp av måtten. Visa hur du räknar.
