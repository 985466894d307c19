name: [täck med en färg, täck]
wording:
  prompt: Hur många gånger ryms en {color} stav i figuren?
problems:
  not-covered: "Stavar med längden {length} kan inte täcka figuren exakt. De här längderna kan: {lengths}.\nVälj en av dem, eller ändra figuren."
