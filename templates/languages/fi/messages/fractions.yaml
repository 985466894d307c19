problem:
  choice-settled: "Tehtävän luvut eivät sovi tähän valintaan.\nJätä valinta pois tai muuta lukuja."
  fraction-too-large: "Murtolukua {text} ei voi näyttää palkeilla.\nAnna murtoluku, jonka nimittäjä on enintään {parts} ja arvo enintään {wholes}."
