home:
  title: Pelataan kotona
  letter: "Hyvät huoltajat! Pelaamme koulussa Pakkauspeliä, jossa harjoitellaan yhteenlaskua, pinta-alaa ja ennakointia. Antakaa lapsen opettaa peli ja laskea kaikkien pisteet. Kysykää: ”Missä kuviossa on suunnilleen yhtä monta ruutua kuin sauvoissasi?”"
  needs: Tarvitsette toisella arkilla olevan alustan, sakset, kynän ja yhden tavallisen nopan.
  turn: Pelatkaa vuorotellen
  step:
    roll: Heitä noppaa kerran jokaiselle värille. Taulukko kertoo, montako sauvaa otat.
    pack: Pakkaa sauvat kuvioon, jota et ole vielä käyttänyt. Mahtuvaa sauvaa ei saa jättää pois.
    layers: Tee yksi tai kaksi kerrosta. Laske tyhjät ruudut molemmista.
    one-layer: Älä pinoa.
    score: Merkitse kuvion kirjain ja pisteesi alle. Anna sauvat seuraavalle.
  cut: Leikkaa sauvat irti.
