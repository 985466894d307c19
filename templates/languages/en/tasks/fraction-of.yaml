name: ["Fraction of a length"]
wording:
  prompt: "How long is {fraction} of {whole}?"
  draw: "Divide the empty bar into equal parts first."
  drill: "Divide into equal parts. How much is the fraction?"
  bare: Work it out.
  drill-percent: "Think of the per cent as a fraction. How much is it?"
  of: "{fraction} of {whole}"
keys:
  percent:
    label: As a per cent
    help: "The task says 25% in place of 1/4."
problems:
  no-whole-percent: "{fraction} is not a whole per cent.\nGive a fraction such as 3/4 or 2/5."
  not-exact: "{fraction} of {whole} is not a whole number.\nGive a length that divides evenly, such as {more}."
