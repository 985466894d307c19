browser:
  title: Studio ei käynnisty tässä
  no-scripts: Tämä on esikatselu, tai JavaScript on pois käytöstä. Tallenna tiedosto ja avaa se selaimessa, esimerkiksi Chromessa. iPad näyttää tiedostosta vain esikatselun, joten käytä tietokonetta tai Chromebookia, tai pyydä koulua viemään tiedosto verkkosivulle.
  too-old: Selain on liian vanha, tai sen asetukset estävät WebAssemblyn. Päivitä selain, kysy koulun IT-tuesta tai käytä toista laitetta.
  oldest: "Nämä selaimet ja niitä uudemmat toimivat: {browsers}."
