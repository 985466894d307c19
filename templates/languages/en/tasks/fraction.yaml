name: ["Name the fraction"]
wording:
  prompt: "The upper length is 1. What fraction is the lower one?"
  drill: "The whole is 1. Write the part as a fraction."
  bare: "Whole {unit}, part {length}:"
  simplify: "Simplify if you can."
keys:
  unit:
    label: "Length that is 1"
    help: "The whole that the other length is compared with."
  length:
    label: "Length to name"
    help: "It may be longer than the whole."
