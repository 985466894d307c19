problem:
  choice-settled: "Tehtävän luvut eivät sovi valintaan ”{choice}”.\nJätä valinta pois tai muuta lukuja."
  fraction-too-large: "Murtolukua {text} ei voi näyttää palkeilla.\nAnna murtoluku, jonka nimittäjä on enintään {parts} ja arvo enintään {wholes}."
