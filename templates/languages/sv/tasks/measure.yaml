name: [area med mått, mått]
wording:
  prompt: Räkna ut arean med hjälp av måtten. Visa hur du räknar.
  not-true-size: Bilden är inte i verklig storlek.
problems:
  too-many-sides: "Figuren har {sides} sidor, men bilden rymmer högst {most} mått.\nVälj en enklare figur, till exempel ett L eller ett T."
