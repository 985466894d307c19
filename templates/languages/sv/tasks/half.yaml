name: [hälften]
wording:
  prompt: Hur lång är hälften?
  drill: Dela i två lika stora delar.
problems:
  odd: "{whole} är udda, så hälften går inte att lägga med stavar.\nAnge en jämn längd, till exempel {less} eller {more}."
