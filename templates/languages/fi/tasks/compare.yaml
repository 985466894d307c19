name: [mikä on suurin, vertaa]
wording:
  prompt: Mikä kuvio on suurin? Arvaa ensin, laske sitten.
  guess: Arvaan
  checked: Suurin on
