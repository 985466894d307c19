name: [täytä kuvio, pakkaa]
wording:
  prompt: Täytä kuvio näillä sauvoilla. Piirrä ratkaisusi.
  prompt-young: Täytä näillä sauvoilla. Piirrä.
  answer: Esimerkiksi
  answer-one: Ainoa ratkaisu
  ways: "Muitakin ratkaisuja on, kaikkiaan {n}."
  many: "Muitakin ratkaisuja on, kaikkiaan ainakin {n}."
  others: Muitakin ratkaisuja on.
problems:
  too-large: "Täytettäviä ruutuja on {size}, mutta niitä voi olla enintään {most}.\nValitse pienempi kuvio tai vähemmän sauvoja."
  sizes-differ: "Sauvojen tilavuus on {volume}, mutta kuvion pinta-ala on {area}.\nMuuta ne samoiksi tai jätä sauvat tai kuvio tyhjäksi."
  no-solution: "Sauvojen tilavuus on oikea, mutta ne eivät täytä tätä kuviota mitenkään aseteltuina.\nVaihda pitkä sauva lyhyempiin tai muuta kuviota."
