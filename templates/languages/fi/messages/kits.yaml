problem:
  nothing-to-print: "Tulostettavaa ei ole, koska oppitunnilla on vain tavallisia noppia.\nAnna pelipohjalle omat nopat tai kirjoita ”dice: tavallinen”."
  match-needs-tournament: "”per: ottelu” noudattaa turnauksen pöytäjakoa, mutta oppitunnilla ei ole turnausta.\nLisää materiaali ”tournament” tai kirjoita ”per: ryhmä”."
  chart-name: "Tulostaulu tarvitsee luettavat pelit ja oman nimen, jonka pääte on .pdf.\nEsimerkiksi: rodprint score KANSIO --chart tulokset.pdf --lesson tournament.yaml"
  chart-tables-missing: "Näistä ei löytynyt tuloksia: {tables}.\nNämä pelit puuttuvat sijoituksista ja kunniakirjoista. Lisää niiden tiedostot ja tallenna tulostaulu uudelleen."
  chart-unfinished: "Kesken olevat pelit: {files}.\nSijoituksiin ja kunniakirjoihin on laskettu vain pelatut kierrokset. Tallenna tulokset uudelleen, kun pelit on pelattu loppuun."
  nobody-has-played: "Missään pelissä ei ole vielä pisteitä, joten tulostauluun ei ole merkittävää.\nTallenna tulokset uudelleen, kun pelit on pelattu."
