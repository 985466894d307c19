name: ["prosentti"]
wording:
  prompt: "Kuinka monta prosenttia kuviosta on väritetty?"
  drill: "Merkitse väritetty osa tai murtoluku prosentteina."
  bare: Merkitse prosentteina.
keys:
  shaded:
    label: "Väritetyt ruudut"
    help: "Niiden osuuden pitää olla tasaprosentti."
  squares:
    label: "Ruutuja yhteensä"
    help: "Esimerkiksi 100, 10 tai 20."
problems:
  no-whole-percent: "Kun ruutuja on {area}, mikään osa ei ole tasaprosentti.\nAnna kuvio, jossa ruutuja on esimerkiksi 10, 20 tai 25."
  too-many: "Väritettyjä ruutuja on {shaded}, mutta kuviossa ruutuja on vain {area}.\nVäritä vähemmän tai anna suurempi kuvio."
  not-exact: "{shaded}/{area} ei ole tasaprosentti.\nVäritä luvun {step} monikerta tai anna toinen kuvio."
