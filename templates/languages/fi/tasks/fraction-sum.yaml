name: ["murtolukujen yhteen- ja vähennyslasku"]
wording:
  prompt: "Laske. Väritä vastaus alimpaan palkkiin."
  drill: "Laske."
keys:
  fractions:
    label: "Murtoluvut"
    help: "Kahdesta neljään. Vähennettävän osan eteen tulee miinus: 3/4, -1/4."
  operation:
    label: "Laskutoimitus"
    help: "Oletuksena yhteen- ja vähennyslasku vuorottelevat. Kun laskussa on molemmat, murtolukuja on kolme."
  relation:
    label: "Nimittäjien suhde"
    help: "Samat, toinen on toisen monikerta, tai molemmat pitää laventaa."
problems:
  below-zero: "Lasku menee alle nollan, eikä sitä voi näyttää palkeilla.\nAloita suurimmasta murtoluvusta ja vähennä enintään sen verran kuin on."
  too-large: "Vastaus on {sum}, mutta palkeissa on enintään {most} kokonaista.\nAnna pienemmät murtoluvut."
  too-fine: "Yhteinen nimittäjä on {common}, mutta se saa olla enintään {most}.\nAnna nimittäjät, joilla on yhteisiä tekijöitä."
