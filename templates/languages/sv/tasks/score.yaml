name: [räkna poängen, poäng]
wording:
  prompt: Hur många poäng ger den här packningen? Visa hur du räknar.
  caption: Poäng
