name: [piirrä palikoita, palikat]
wording:
  prompt: Heitit näin. Piirrä {n} erimuotoista palikkaa, joissa on heiton verran ruutuja.
  prompt-one: Heitit näin. Piirrä {n} palikka, jossa on heiton verran ruutuja.
  answer: "{n} ruudun palikoita"
  working: "{first} + {second} = {n}. Kaikki yhtenäiset palikat kelpaavat, esimerkiksi nämä."
  perimeters: Heitit näin. Piirrä {n} palikkaa, joissa on heiton verran ruutuja mutta jokaisella eri piiri.
  joined: Palikan ruudut ovat sivuistaan kiinni toisissaan.
  turned: Kierretty tai peilattu palikka on yhä sama.
  working-perimeters: "{first} + {second} = {n}. Kaikki palikat kelpaavat, kunhan piirit eroavat. Esimerkiksi:"
keys:
  dice:
    label: Heitto
    help: "Kummankin nopan silmäluku."
  size:
    label: Ruutuja palikassa
    help: "Noppien summa."
  count:
    label: Palikoita
    help: "Montako erilaista piirretään."
problems:
  size-differs: "Noppien summa on {sum}, mutta palikan koko on {size}.\nMuuta ne samoiksi tai jätä toinen tyhjäksi."
  no-such-size: "Noppien summa on {sum}, mutta palikassa voi olla 1–{most} ruutua.\nMuuta toista noppaa."
  too-few-shapes: "Erilaisia {size} ruudun palikoita on vain {most}.\nPyydä vähemmän tai suurempia palikoita."
