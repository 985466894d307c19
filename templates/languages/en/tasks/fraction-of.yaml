name: ["Fraction of a length"]
wording:
  prompt: "How long is {fraction} of {whole}?"
  draw: "Divide the empty bar into equal parts first."
  drill: "Divide into equal parts. How much is the fraction?"
  of: "{fraction} of {whole}"
problems:
  not-exact: "{fraction} of {whole} is not a whole number.\nGive a length that divides evenly, such as {more}."
