name: [välj bästa figuren, välj]
wording:
  prompt: Vilken figur ger flest poäng med det här kastet? Använd ett eller två lager.
  prompt-one-layer: Vilken figur ger flest poäng med det här kastet?
  dice: Tärningarna visar hur många stavar du får.
problems:
  tie: "Två av figurerna ger {points} med de här stavarna, så ingen av dem är bäst.\nÄndra en figur eller stavarna, eller lämna stavarna tomma."
