name: ["desimaaliluku"]
wording:
  tenths: "Ylempi sauva on 1. Merkitse alempi pituus desimaalilukuna."
  hundredths: "Sataruudukko on 1. Kuinka paljon sauvat peittävät? Merkitse desimaalilukuna."
  drill: "Merkitse desimaalilukuna."
keys:
  unit:
    label: "Mikä on 1"
    help: "10 antaa kymmenesosia ja 100 sadasosia."
problems:
  unit: "Desimaaliluvuissa kokonainen on 10 tai 100, mutta tässä se on {unit}.\nAnna 10 (kymmenesosat) tai 100 (sadasosat)."
  too-long: "Sauvojen pituus on yhteensä {sum}, mutta kuvaan mahtuu {most}.\nAnna vähemmän tai lyhyempiä sauvoja."
