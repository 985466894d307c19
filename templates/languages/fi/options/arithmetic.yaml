task-entry:
  keys:
    up-to:
      label: Lukualueen yläraja
      help: "Mikään tehtävän luku ei ole tätä suurempi, luokasta riippumatta."
    tables:
      label: Kertotaulut
      help: "Luvut, joita ei ole annettu, otetaan näistä, esimerkiksi 2, 5 ja 10."
