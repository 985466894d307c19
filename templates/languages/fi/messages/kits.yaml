problem:
  nothing-to-print: "Tulostettavaa ei ole, koska oppitunnilla on vain tavallisia noppia.\nAnna pelipohjalle omat nopat tai kirjoita ”dice: tavallinen”."
  match-needs-tournament: "”per: ottelu” noudattaa turnauksen pöytäjakoa, mutta oppitunnilla ei ole turnausta.\nLisää materiaali ”tournament” tai kirjoita ”per: ryhmä”."
  chart-name: "Tulostaulu tarvitsee luettavat pelit ja oman nimen, jonka pääte on .pdf.\nEsimerkiksi: rodprint score KANSIO --chart tulokset.pdf --lesson tournament.yaml"
  nobody-has-played: "Missään pelissä ei ole vielä pisteitä, joten tulostauluun ei ole merkittävää.\nTallenna tulokset uudelleen, kun pelit on pelattu."
