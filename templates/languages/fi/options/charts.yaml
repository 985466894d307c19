chart:
  label: Lukutaulut
  help: "Satataulu, lukusuora, kymppiruudukot, murtolukutaulu tai kertotaulu täytenä, tyhjänä tai täydennettävänä."
  keys:
    style:
      label: Taulu
      help: "Lukusuora ja murtolukutaulu ovat sauvojen mittakaavassa."
    range:
      label: Lukualue
      help: "Ensimmäinen ja viimeinen luku, esimerkiksi 0-20. Murtolukutaulussa ne ovat nimittäjiä. Yksi luku tarkoittaa viimeistä."
    fill:
      label: Täyttö
      help: "Täydennettävän taulun jokaisessa kopiossa on omat aukot, ja vastaukset tulostuvat erikseen."
    gaps:
      label: Aukkojen määrä
      help: "Oletuksena kolmasosa luvuista, kaikki kymppiruudukot tai puolet murtolukutaulun riveistä."
    label-every:
      label: Lukujen väli
      help: "Merkitsee lukusuoralle luvut tasavälein, esimerkiksi joka viidennen."
    whole:
      label: Kokonaisen pituus
      help: "Senttimetreinä. Jokaisesta pituudesta tulee oma murtolukutaulu. Oletuksena 12, 10 ja 8, lukualueen kanssa 12."
    orientation:
      label: Paperin suunta
      help: "Oletuksena lukusuora ja pitkä murtolukutaulu tulevat vaakasuuntaan."
grid:
  keys:
    quadrants:
      label: Neljännekset
      help: "Koordinaatistossa 1 jättää negatiiviset luvut pois ja 4 tuo origon keskelle."
    x-range:
      label: x-akselin luvut
      help: "Koordinaatistossa esimerkiksi 0-10 tai -5…5. Oletuksena niin monta kuin mahtuu."
    y-range:
      label: y-akselin luvut
      help: "Koordinaatistossa esimerkiksi 0-10 tai -5…5. Oletuksena niin monta kuin mahtuu."
ready:
  maths-paper:
    label: Matematiikan taulut
    help: "Satataulu, lukusuora, kymppiruudukot, murtolukutaulut ja kertotaulu."
