name: [valitse paras kuvio, valitse]
wording:
  prompt: Mistä kuviosta saat tällä heitolla eniten pisteitä? Käytä yhtä tai kahta kerrosta.
  prompt-one-layer: Mistä kuviosta saat tällä heitolla eniten pisteitä?
