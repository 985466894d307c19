name: [täck med en färg, täck]
wording:
  prompt: Hur många gånger ryms en {color} stav i figuren?
