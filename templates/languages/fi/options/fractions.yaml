task-entry:
  keys:
    fraction:
      label: "Murtoluku"
      help: "Esimerkiksi 2/3."
    denominators:
      label: "Nimittäjät"
      help: "Arvottavien murtolukujen nimittäjät, kuten 2, 4 ja 8."
    unit-fraction:
      label: "Vain yksi osa"
      help: "Osoittaja on 1."
    over-one:
      label: "Suurempi kuin 1"
      help: "Vastaus on enemmän kuin kokonainen."
    simplify:
      label: "Supistaminen"
      help: "Vastaus pyydetään supistettuna. Oletuksena 4. luokalta alkaen, paitsi helpolla tasolla."
