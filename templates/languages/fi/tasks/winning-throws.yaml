name: [voittavat heitot]
wording:
  exact: Pelaat Ruutuvaltauksia. Voitat, kun täytät oman puolesi viimeiset tyhjät ruudut tasan. Millä summilla voitat tällä vuorolla?
  overshoot: Pelaat Ruutuvaltauksia. Voitat, kun täytät oman puolesi viimeiset tyhjät ruudut. Keskiviivan saa ylittää. Millä summilla voitat tällä vuorolla?
  line: keskiviiva
  order: Heität kahta noppaa, joissa on nämä silmäluvut, ja lasket summan. {first} + {second} ja {second} + {first} ovat kaksi eri tapaa.
  every-pair: Heität kahta noppaa, joissa on nämä silmäluvut, ja lasket summan. Jokainen tahkopari on oma tapansa.
  sums: Voittavat summat
  chance: Voittotapoja
  of: / {n}
  working: "Omia tyhjiä ruutuja {free}. Tavat summa kerrallaan: {ways}."
  die: "{number}. noppa:"
  overshoot-if-room: Pelaat Ruutuvaltauksia. Voitat, kun täytät oman puolesi viimeiset tyhjät ruudut. Keskiviivan saa ylittää, mutta vain tyhjiin ruutuihin. Millä summilla voitat tällä vuorolla?
  yours: oma puolesi
  none: ei mikään
  answer: "Summat: {sums}. Tapoja {ways} / {n}."
keys:
  free:
    label: Tyhjiä ruutuja
    help: "Pelaajan omalla puolella."
  mode:
    label: Sääntö
    help: "Saako viimeinen palikka ylittää keskiviivan."
  room:
    label: Tilaa viivan takana
    help: "Tyhjät ruudut siellä, jos sääntö vaatii tilaa."
problems:
  room-unused: "Tällä säännöllä keskiviivan takainen tila ei vaikuta mihinkään.\nJätä tila tyhjäksi tai valitse sääntö, joka vaatii tilaa."
