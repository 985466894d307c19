scale-check: "Palkit ovat keltaisen sauvan mittaisia: 5 cm. Tulosta koossa 100 %."
scale-check-plain: "Kumpikin palkki on 5 cm. Tulosta koossa 100 %."
units: mm cm dm m km  # nämä kirjoitetaan pienellä myös suuraakkossivulla
grid:
  title: Ruutupaperi
  cell: Ruutu {size}.
conversion:
  title: Pelaa yhdellä nopalla
  lead: Heitä tavallista noppaa kerran jokaista väriä kohti. Etsi silmäluku taulukon yläreunasta. Värin riviltä näet, montako sauvaa otat.
  corner: Heität
  example: "Esimerkki: vuorossa on {color}, ja silmäluku on {throw}. Ota {n} sauvaa."
  example-one: "Esimerkki: vuorossa on {color}, ja silmäluku on {throw}. Ota yksi sauva."

rules:
  packing:
    title: Pakkauspelin säännöt
    intro: 2–4 pelaajaa. Jokainen tarvitsee alustan ja kynän. Nopat ja sauvat ovat yhteisiä.
    round: Kierroksen kulku
    step:
      start: Arpokaa aloittaja nopalla. Vuoro kiertää myötäpäivään. Seuraavan kierroksen aloittaa seuraava pelaaja.
      throw: Heitä vuorollasi kaikki värinopat. Ota jokaista väriä niin monta sauvaa kuin sen noppa näyttää.
      pack: Valitse kuvio, jota et ole vielä käyttänyt. Pakkaa sauvat siihen yhteen tai kahteen kerrokseen. Sauva ei saa ylittää reunaa.
      ready: Kuviota saa vaihtaa, kunnes viimeisenä heittänyt sanoo ”Valmis!” Sen jälkeen hän ei enää siirrä sauvoja, ja muut tekevät kuvionsa loppuun. Jos sinulla ei ole kuviota, hän laskee kymmeneen. Ellet ehdi valita, hän valitsee puolestasi.
      score: Kun kaikki ovat valmiita, merkitse pisteesi kuvion laatikkoon. Kuvio on nyt käytetty.
    points: Näin saat pisteitä
    full: {when: "Kaikki mahtui, kuvio täynnä", rule: "{base} pistettä ja lisäksi kuvion pinta-ala"}
    empty: {when: "Kaikki mahtui, tyhjää jäi", rule: "{base} pistettä, josta vähennetään tyhjät ruudut"}
    left: {when: Sauvoja jäi yli, rule: "Vain miinuspisteitä: {penalty} kertaa niiden tilavuus"}
    area: Pinta-ala on yhden kerroksen ruutujen määrä ja tilavuus sauvojen yhteispituus. Pisteet voivat mennä miinukselle.
    remember: Muista
    note:
      holes: Alustallasi on kuvio joka kierrokselle. Kuviossa oleva reikä ei kuulu kuvioon.
      flat: Sauvat ovat lappeellaan ruutujen suuntaisesti. Ylempi sauva saa olla tyhjän päällä.
      bridge: Jo yksi sauva päällä tekee toisen kerroksen. Silloin lasketaan molempien tyhjät ruudut.
      layers: Saat täyttää vain yhden kerroksen ja ottaa lopuista sauvoista miinuspisteet.
      hold-back: Et saa jättää pois sauvaa, joka mahtuu käyttämiisi kerroksiin.
      end: Pelatkaa {n} kierrosta. Eniten pisteitä kerännyt voittaa. Tasapisteillä voitto jaetaan.
      end-one: Pelatkaa yksi kierros. Eniten pisteitä saanut voittaa. Tasapisteillä voitto jaetaan.
  capture:
    title: Ruutuvaltausten säännöt
    intro: Pelaajia on kaksi. Tarvitsette kaksi noppaa ja eriväriset kynät. Istukaa vastakkain. Sinua lähempi puolisko on oma alueesi, ja sen alin rivi on kotirivisi.
    turn: Omalla vuorollasi
    step:
      throw: Heitä molemmat nopat ja laske silmäluvut yhteen.
      draw: Väritä yksi pala, jossa on täsmälleen niin monta vapaata ruutua. Muoto on vapaa, kunhan ruudut ovat sivuistaan kiinni toisissaan.
      touch: Palan pitää ulottua kotirivillesi tai koskettaa omia ruutujasi. Kulmakin riittää.
      touch-edge: Palan pitää ulottua kotirivillesi tai olla sivustaan kiinni omissa ruuduissasi.
      pass: Vuoron saa jättää väliin vain, jos pala ei mahdu mihinkään. Nollalla vuoro vaihtuu.
    picture:
      home: Alkaa kotiriviltä
      touch: Koskettaa omia ruutuja
      loose: Irrallaan
      pieces: Kahdessa osassa
    dots: Kuvissa uusi pala on pilkullinen.
    agree: Sopikaa ennen peliä, miten voitetaan
    winning: Näin voitat
    miss: Heitto on liian suuri, jos vapaita ruutuja on vähemmän. Se vie umpikujaan, jos jäljelle jääviä ruutuja ei voi täyttää millään heitoilla. Molemmat ovat huteja, eikä hutia väritetä.
    miss-example: "Kun vapaana on {free}, heitto {throw} vie umpikujaan: nopista ei saa lukua {rest}."
    territory-end: Aluevaltaus päättyy, kun kumpikaan ei peräkkäisillä vuoroilla löydä tilaa. Jos ruutuja on yhtä monta, keskiviivan ensin ylittänyt voittaa.

mode:
  exact-skip:
    name: Tasaluvulla
    rule: Voitat, kun täytät oman alueesi tasaluvulla. Jos heitto on liian suuri tai jättää ruutuja, joita ei voi täyttää, menetät vuoron.
  exact-lose:
    name: Huti häviää
    rule: Voitat, kun täytät oman alueesi tasaluvulla. Jos heitto on liian suuri tai jättää ruutuja, joita ei voi täyttää, häviät pelin.
  exact-stranded:
    name: Varo umpikujaa
    rule: Voitat, kun täytät oman alueesi tasaluvulla. Liian suurella heitolla menetät vuoron. Jos heitto jättää ruutuja, joita ei voi täyttää, häviät pelin.
  overshoot:
    name: Yli viivan
    rule: Voitat, kun täytät oman alueesi. Viimeinen pala saa mennä keskiviivan yli.
  overshoot-if-room:
    name: Yli, jos mahtuu
    rule: Voitat, kun täytät oman alueesi. Viimeinen pala saa mennä keskiviivan yli, jos se mahtuu ja pysyy yhtenäisenä. Muuten pätee sääntö {exact}.
  territory:
    name: Aluevaltaus
    rule: Saat ylittää keskiviivan, milloin haluat. Kun kumpikaan ei voi jatkaa, enemmän ruutuja vallannut voittaa.
  territory-chain:
    name: Ketju
    rule: Saat ylittää keskiviivan, milloin haluat. Pala on sivustaan kiinni omissa ruuduissasi tai alkaa taas kotiriviltä. Kun kumpikaan ei voi jatkaa, enemmän vallannut voittaa.

capture:
  title: Pelipohja {number}
  named-title: "Pelipohja {number}: {title}"
  player-1: Pelaaja 1
  player-2: Pelaaja 2
  home-row: kotirivi
  tick: Rastita voittotapa
  throw: Heitto
  free: Vapaat
  taken: Vallatut
  own-dice: "Nopat: ({first}) ja ({second})."
