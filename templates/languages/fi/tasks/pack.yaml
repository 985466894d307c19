name: [täytä kuvio, pakkaa]
wording:
  prompt: Täytä kuvio näillä sauvoilla. Piirrä ratkaisusi.
  prompt-young: Täytä näillä sauvoilla. Piirrä.
  answer: Esimerkiksi
  answer-one: Ainoa ratkaisu
  ways: "Muitakin ratkaisuja on, kaikkiaan {n}."
  many: "Muitakin ratkaisuja on, kaikkiaan ainakin {n}."
  others: Muitakin ratkaisuja on.
