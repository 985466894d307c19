name: ["murtoluku"]
wording:
  prompt: "Ylempi pituus on 1. Merkitse alempi pituus murtolukuna."
  drill: "Kokonainen on 1. Merkitse osa murtolukuna."
  bare: "Kokonainen {unit}, osa {length}:"
  simplify: "Supista, jos voit."
keys:
  unit:
    label: "Pituus, joka on 1"
    help: "Kokonainen, johon toista pituutta verrataan."
  length:
    label: "Kysytty pituus"
    help: "Se voi olla kokonaista pidempi."
