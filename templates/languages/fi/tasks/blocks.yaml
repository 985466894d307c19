name: [piirrä palikoita, palikat]
wording:
  prompt: Heitit näin. Piirrä {n} erimuotoista palikkaa, joissa on heiton verran ruutuja.
  prompt-one: Heitit näin. Piirrä {n} palikka, jossa on heiton verran ruutuja.
  answer: "{n} ruudun palikoita"
  working: "{first} + {second} = {n}. Kaikki yhtenäiset palikat kelpaavat, esimerkiksi nämä."
