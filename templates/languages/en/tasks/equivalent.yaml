name: ["Equivalent fractions"]
wording:
  prompt: "Colour the same part of the lower bar. Write the missing number."
  drill: "The fractions are equal. Write the missing number."
keys:
  denominator:
    label: "New denominator"
    help: "The pupil finds the numerator that goes with it."
  direction:
    label: "Direction"
    help: "To smaller parts, to larger parts, or by way of lowest terms."
problems:
  same-denominator: "{fraction} has that denominator already.\nGive another, such as {other}."
  not-exact: "{fraction} cannot be written with the denominator {denominator}.\nGive a multiple of {step}, such as {other}."
