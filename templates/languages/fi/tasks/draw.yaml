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
  another: Piirrä erilainen kuvio, jossa on yhtä monta ruutua.
  rectangle: Piirrä suorakulmio, jossa on yhtä monta ruutua kuin kuviossa.
  with-perimeter: piiri {length}
  as-rectangle: suorakulmio
keys:
  area:
    label: Pinta-ala
    help: "Ruutuina."
  perimeter:
    label: Piiri
    help: "Ruudun sivuina. Tehtävässä ei tarvitse olla piiriä."
  model:
    label: Mallikuvio
    help: "Oppilas laskee sen ruudut ja piirtää toisen yhtä suuren kuvion."
problems:
  model-differs: "Mallikuviossa on {squares} ruutua, mutta pinta-ala on {area}.\nMuuta ne samoiksi tai jätä pinta-ala tyhjäksi."
  model-too-small: "Näin pienestä ruutumäärästä ei saa muuta kuviota.\nPiirrä kuvioon ainakin kolme ruutua."
  odd-perimeter: "Ruutukuvion piiri on aina parillinen.\nSuurenna tai pienennä sitä yhdellä."
  no-such-figure: "Kun pinta-ala on {area}, piiri on vähintään {least} ja enintään {most}.\nValitse piiri tältä väliltä tai muuta pinta-alaa."
  same-perimeter: "Mallikuvion piiri on jo {perimeter}, joten oppilas voisi kopioida sen.\nValitse toinen piiri."
