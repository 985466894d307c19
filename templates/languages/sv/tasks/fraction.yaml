name: ["bråk"]
wording:
  prompt: "Den övre längden är 1. Skriv den nedre längden som ett bråk."
  drill: "Det hela är 1. Skriv delen som ett bråk."
  bare: "Det hela {unit}, delen {length}:"
  simplify: "Förkorta om du kan."
keys:
  unit:
    label: "Längden som är 1"
    help: "Det hela som den andra längden jämförs med."
  length:
    label: "Längden som söks"
    help: "Den får vara längre än det hela."
