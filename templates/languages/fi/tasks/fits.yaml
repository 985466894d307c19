name: [mahtuvatko sauvat, mahtuuko]
wording:
  prompt: Mahtuvatko kaikki nämä sauvat kuvioon yhteen kerrokseen?
  tick-yes: kyllä
  tick-no: ei
  "yes": Tilavuus {volume}, pinta-ala {area}. Sauvat mahtuvat näin.
  wrong-shape: Tilavuus {volume}, pinta-ala {area}, mutta muodon takia mahtuu enintään {most}.
  too-much: Tilavuus {volume} on suurempi kuin pinta-ala {area}.
