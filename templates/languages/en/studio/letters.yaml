# Names that the fonts cannot print.
letters:
  cannot-print: "The name “{name}” cannot be printed."
  lacking: "No font has these letters: {letters}"
  respell: "Respell"
  more: "Other names that cannot be printed: {count}"
  how: "Spell the name in other letters, or add a font file (.ttf or .otf) that has them. Until then the lesson cannot be printed."
  add-font: "Add a font"
  no-help: "{file} does not have these letters either. Try another font."
