name: [välj bästa figuren, välj]
wording:
  prompt: Vilken figur ger flest poäng med det här kastet? Använd ett eller två lager.
  prompt-one-layer: Vilken figur ger flest poäng med det här kastet?
