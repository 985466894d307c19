name: [valitse paras kuvio, valitse]
wording:
  prompt: Mistä kuviosta saat tällä heitolla eniten pisteitä? Käytä yhtä tai kahta kerrosta.
  prompt-one-layer: Mistä kuviosta saat tällä heitolla eniten pisteitä?
  dice: Nopat kertovat, montako sauvaa saat.
problems:
  tie: "Kahden kuvion pisteet ovat näillä sauvoilla {points}, joten kumpikaan ei ole paras.\nMuuta kuviota tai sauvoja, tai jätä sauvat tyhjiksi."
