name: [kymmenet ja ykköset]
wording:
  prompt: Mikä luku kymmenistä ja ykkösistä tulee?
  drill: Kirjoita luku.
  tens: "{n} kymmentä"
  tens-one: "{n} kymmen"
  ones: "{n} ykköstä"
  ones-one: "{n} ykkönen"
  tens-box: kymmenet
  ones-box: ykköset
  number-box: luku
keys:
  tens:
    label: Kymmenet
    help: "Kymppisauvojen määrä."
  ones:
    label: Ykköset
    help: "Ykköskuutioiden määrä. Niitä voi olla yli yhdeksän."
  regroup:
    label: Vähintään kymmenen ykköstä
    help: "Oppilas vaihtaa niistä kymmenen kymppisauvaan. Oletuksena vaikealla tasolla."
  ones-first:
    label: Ykköset ensin
    help: "Ykköset ovat ennen kymmeniä, joten numeroita ei voi kopioida järjestyksessä."
problems:
  nothing: "Ilman kymmeniä ja ykkösiä ei ole mitään piirrettävää.\nAnna vähintään yksi kymmen tai ykkönen."
  regroup-settled: "Ykkösten määrä {ones} ei sovi valintaan ”vähintään kymmenen ykköstä”.\nJätä valinta pois tai muuta ykkösten määrää."
