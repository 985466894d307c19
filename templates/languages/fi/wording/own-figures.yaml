own-figures:
  title: Luokan omat kuviot
  design: Kopioi suunnittelusivu kaikille. Jokainen suunnittelee kuvion ja kokeilee sitä sauvoilla.
  enter: Avaa studiossa alustan kuviot. Piirrä oppilaan kuvio ja paina ”Seuraava oppilas”.
  print: Tulosta alustat. Jokaisella on oppilaan oma kuvio, ja kaikki ovat yhtä hyviä.
too-generous: "Voit myös jättää alustalta {board} pois kuvion {letter}. Sen odotettu tulos on silloin {total} pistettä."
