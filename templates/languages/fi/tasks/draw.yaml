name: [piirrä kuvio, piirrä]
wording:
  area: Piirrä kuvio, jossa on {n} ruutua.
  area-cm: Piirrä kuvio, jonka pinta-ala on {n} cm².
  both: Piirrä kuvio, jossa on {n} ruutua ja jonka piiri on {perimeter}.
  both-cm: Piirrä kuvio, jonka pinta-ala on {n} cm² ja piiri {perimeter} cm.
  same-area-cm: Piirrä kuvio, jossa on yhtä monta ruutua mutta piiri on {n} cm.
  same-area: Piirrä kuvio, jossa on yhtä monta ruutua mutta piiri on {n}.
  answer: Esimerkiksi
  area-working: "Pinta-ala: {sum}."
  perimeter-working: "Piiri: {sum}."
