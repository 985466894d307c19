# Finnish (suomi).
# Kaikki tulostuvat tekstit. {Aaltosulkeissa} olevan sanan ohjelma täyttää. Avain, jonka lopussa on -one, on yksikkömuoto.
decimal-mark: ","
times: ·
break-after: vaalean  # kapeassa sarakkeessa värin nimen saa tavuttaa tämän jälkeen
name: Nimi
names: Nimet
scale-check: "Keltainen sauva on kummankin palkin mittainen: 5 cm. Tulosta 100 %:n koossa."
game: {packing: Pakkauspeli, capture: Ruutuvaltaukset}
level: {easy: helppo, medium: keskitaso, hard: vaikea}
layer: {lower: alakerros, upper: yläkerros}
color:
  white: valkoinen
  pink: vaaleanpunainen
  light-blue: vaaleansininen
  red: punainen
  yellow: keltainen
  light-green: vaaleanvihreä
  purple: violetti

board:
  heading: Alustat
  title: Alusta {number}
  named-title: "Alusta {number}: {title}"
  points: pisteet
  area: ala {n}
dice:
  title: Nopat
  stickers-title: Noppatarrat
  net: Leikkaa yhtenäistä viivaa pitkin ja taita katkoviivoista. Liimaa läppä sen reunan alle, jossa on sama numero.
  stickers: Leikkaa neliöt irti. Liimaa ensimmäinen ja viimeinen vastakkain, samoin toinen ja viides.
rods:
  title: Värisauvat
  lead: Leikkaa sauvat irti. Yksi sarja riittää yhden pelaajan kaikkiin heittoihin.
grid:
  title: Ruutupaperi
  cell: Ruutu {size}.
conversion:
  title: Pelaa yhdellä nopalla
  lead: Heitä tavallista noppaa kerran jokaista väriä kohti. Etsi silmäluku taulukon yläreunasta. Värin riviltä näet, montako sauvaa otat.
  corner: Heität
  example: "Esimerkki: vuorossa on {color}, ja silmäluku on {throw}. Ota {n} sauvaa."
  example-one: "Esimerkki: vuorossa on {color}, ja silmäluku on {throw}. Ota yksi sauva."

working:
  full: "{base} + ala {area} = {points}"
  empty: "{base} − {empty} tyhjää = {points}"
  empty-one: "{base} − {empty} tyhjä = {points}"
  left: "{penalty} · {left} yli = {points}"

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
call:
  drawn: "{name} värittää {throw}, yhteensä {cells}"
  filled: "{name} heittää {throw} ja täyttää alueensa"
  zero: "{name} heittää 0, ja vuoro vaihtuu"
  too-big: "{name} heittää {throw}: liian suuri"
  stranding: "{name} heittää {throw}: loppuja ruutuja ei voisi täyttää"
  no-room: "{name} heittää {throw}: pala ei mahdu mihinkään"
fault:
  wrong-size: väärä määrä ruutuja
  block-in-pieces: ei ole yhtenäinen
  loose-block: ei kosketa kotiriviä eikä omia ruutuja
  cell-taken: peittää jo vallatun ruudun
  off-the-sheet: menee ruudukon ulkopuolelle
  crosses-the-line: keskiviivaa ei saa vielä ylittää
  miss-drawn: heitto on huti, joten sitä ei väritetä
  wrong-pass: pala mahtuu, joten vuoroa ei saa jättää väliin
  impossible-roll: nopista ei saa tätä lukua
  game-over: peli oli jo päättynyt
ending:
  filled: "{name} täytti alueensa ja voitti"
  too-big: "{name} voitti, koska {other} heitti liian suuren luvun"
  stranding: "{name} voitti, koska {other} joutui umpikujaan"
  most-cells: "{name} voitti ruuduin {cells}–{fewer}"
  crossed-first: "{name} ylitti keskiviivan ensin ja voitti. Kummallakin on {cells} ruutua"
  tie: "Tasapeli: kummallakin on {cells} ruutua"
  deadlock: "Tasapeli: kumpikaan ei voi enää täyttää aluettaan"
  open: "Peli on kesken, ruudut {first}–{second}"

score:
  title: Pistelomake
  player: Pelaaja
  board: Alusta
  round: Kierros
  figure: Kuvio
  area: Pinta-ala
  layers: Kerroksia
  left: Jäi yli
  claim: Omat pisteet
  working: Lasku
  points: Pisteet
  total: Yhteensä
  game: Peli
  sheet: Pelipohja
  mode: Voittotapa
  starter: Aloittaja
  crossed: Ylitti ensin
  won: Voittaja
  wins: Voitot
  throws: Heitot
  cells: Vallatut ruudut
check:
  title: Tarkista kaverin pisteet
  "yes": kyllä
  "no": ei
  all-in: Mahtuivatko kaikki sauvat?
  full: Ovatko käytetyt kerrokset täynnä?
  left-rule: "{penalty} · yli jäänyt tilavuus"
  empty-rule: "Laske tyhjät ruudut: {base} − tyhjät"
  full-rule: "{base} + kuvion pinta-ala"
  costs: Yli jäänyt sauva maksaa
  left: Yli jäänyt tilavuus
  empty: Tyhjiä ruutuja
  volume-1: "Täysi kerros, tilavuus"
  volume-2: "Kaksi täyttä, tilavuus"
  points: Pisteet
  capture-title: Tarkista heitto
  exact: Onko vapaita ruutuja tasan sen verran?
  exact-then: Voitat
  too-big: Onko vapaita ruutuja vähemmän?
  too-big-then: "1a, 1c: vuoro vaihtuu. 1b: häviät. 2a ja mahtuessa 2b: voitat."
  stranding: Jääkö ruutuja, joita ei voi täyttää?
  stranding-then: "1a: vuoro vaihtuu. 1b, 1c: häviät. 2a ja mahtuessa 2b: väritä."
  draw: "Väritä: vapaat − heitto"
  territory: "Tavoissa 3a ja 3b laske väritetyt heitot yhteen: summan pitää olla sama kuin pelaajan ruudut. Enemmän vallannut voittaa."

form:
  title: Pistetarkistin
  packing-lead: Kirjoita viiden nopan luvut, kuvion kirjain ja kerrosten määrä. Jos sauvoja jäi yli, kirjoita niiden tilavuus. Voit kirjoittaa myös itse laskemasi pisteet.
  capture-lead: Kirjoita pelaajan heitot välilyönnein eroteltuina. Lisää heiton perään x, jos pala ei mahtunut (9x). Pelaajat ovat 1 ja 2. Tavoissa 3a ja 3b kirjoita lopuksi vallatut ruudut.
  notice: Tarkistin ei toimi tässä ohjelmassa. Avaa tiedosto Chromessa tai Firefoxissa.
  verdict: Tarkistin sanoo
  winner: Voittaja
  notes: Muistiinpanot
  wins: "Jaettu voitto: {names}"
  wins-one: "Voittaja on {names}"
  leads: "Johdossa: {names}"
verdict:
  summary: "Heitto {roll} (tilavuus {volume}), kuvio {figure}:"
  right: Oikein!
  best: Paras mahdollinen tulos oli {best}
  impossible-roll: Nopista ei voi saada tätä heittoa
  does-not-fit: Sauvat eivät mahdu kahteen kerrokseen niin, että yli jää {left}
  does-not-fit-one: Sauvat eivät mahdu yhteen kerrokseen niin, että yli jää {left}
  figure-reused: Kuvio {figure} on jo käytetty
  wrong-points: Itse lasketut pisteet ({claim}) ovat väärin
  withheld: "Mahtuva sauva jätettiin pois: paras sallittu tulos on {best}"
  unchecked: Mahtumista ei tarkistettu
  unfinished: "Täytä vielä: {fields}"
  not-a-number: "{fields}: kirjoita kokonaisluku"
  not-layers: "Kerroksia: kirjoita 1 tai 2"
  not-an-area: "Pinta-ala: kirjoita luku 1–{most}"
  no-such-figure: "Kuvio: kirjoita kirjain A–{last}"
  no-such-board: "Alusta: kirjoita luku 1–{most}"
  no-such-sheet: "Pelipohja: kirjoita luku 1–{most}"
  no-such-mode: "Voittotapa: kirjoita 1a, 1b, 1c, 2a, 2b, 3a tai 3b"
  not-a-player: "{fields}: kirjoita 1 tai 2"
  not-throws: "Heitot: kirjoita luvut välilyönnein eroteltuina"
  capture-impossible-roll: "{name}: nopista ei saa lukua {number}"
  capture-game-over: "{name} heitti luvun {number}, vaikka peli oli jo päättynyt"
  capture-wrong-cells: "{name}: heitoista tulee yhteensä {number} ruutua"
  capture-too-many-cells: Pelaajilla on {number} ruutua, mutta pelipohjassa on vain {most}
screen:
  name: Nimi
  show-best: Näytä paras pakkaus
  hide-best: Piilota pakkaus
  new-game: Uusi peli
  confirm: Tyhjennetäänkö kaikki ja aloitetaan uusi peli?
  not-saved: Tämä selain ei tallenna peliä. Älä lataa sivua uudelleen.
  throws-next: "Vuorossa {name}"
  no-room: Ei mahtunut
  undo: Peru
  pick: Valitse…
table: {file: Tiedosto, problems: Huomautukset}

task:
  title: Tehtävämoniste
  key: Vastaukset
  key-note: Monisteen tunnus on sen oikeassa alakulmassa.
  version: Versio {n}
  points: "{n} pistettä"
  points-one: 1 piste
  left-over: "Jäi yli:"
  scoring: "Kaikki mahtui ja kuvio täynnä: {base} + ala. Tyhjää jäi: {base} − tyhjät ruudut. Sauvoja jäi yli: {penalty} · niiden tilavuus."
  area:
    prompt: Mikä on kuvion pinta-ala? Laske ruudut.
    caption: Pinta-ala
    unit: ruutua
    working: "Riveittäin: {sum} = {n}"
  perimeter:
    prompt: Mikä on kuvion piiri? Laske ruutujen sivut kuvion ympäri.
    prompt-holes: Mikä on kuvion piiri? Laske ruutujen sivut kuvion ja sen aukkojen ympäri.
    caption: Piiri
    unit: ruudun sivua
  volume:
    prompt: Nopat kertovat, montako sauvaa saat. Mikä on niiden tilavuus yhteensä?
    prompt-rods: Mikä on sauvojen tilavuus yhteensä? Lyhin sauva on 1.
    caption: Tilavuus
  pack:
    prompt: Täytä kuvio näillä sauvoilla. Piirrä ratkaisusi.
    answer: Esimerkiksi
    answer-one: Ainoa ratkaisu
    ways: "Muitakin ratkaisuja on, kaikkiaan {n}."
    ways-one: ""
    many: "Muitakin ratkaisuja on, kaikkiaan ainakin {n}."
  fits:
    prompt: Mahtuvatko kaikki nämä sauvat kuvioon yhteen kerrokseen?
    "yes": Tilavuus {volume}, ala {area}. Esimerkiksi näin.
    wrong-shape: Tilavuus {volume}, ala {area}, mutta muodon takia mahtuu enintään {most}.
    too-much: Tilavuus {volume} on suurempi kuin ala {area}.
  score:
    prompt: Montako pistettä tästä pakkauksesta saa? Merkitse lasku.
    caption: Pisteet
  choose:
    prompt: Missä kuviossa saat tällä heitolla eniten pisteitä? Saat käyttää yhtä tai kahta kerrosta.
  blocks:
    prompt: Heitit näin. Piirrä {n} erimuotoista palaa, joissa on heiton verran ruutuja.
    answer: "{n} ruudun paloja"
    working: "{first} + {second} = {n}. Kaikki yhtenäiset palat kelpaavat, esimerkiksi nämä."
  legal:
    prompt: Heitit näin. Kotirivisi on alhaalla. Minkä pilkullisen palan saat värittää?
  winning-throws:
    exact: Tyhjät ruudut ovat vapaina, ja tarvitset tasaluvun. Millä heitoilla voitat nyt?
    overshoot: Tyhjät ruudut ovat vapaina, ja saat mennä viivan yli. Millä heitoilla voitat nyt?
    sums: Voittavat summat
    chance: Tapoja heittää ne
    of: / 36
    working: "Vapaana {free}. Voittavat summat: {sums}. Tapoja {ways}."
  tally:
    prompt: Heitä molempia noppia 36 kertaa ja pidä summista tukkimiehen kirjanpitoa. Katso sitten yhteenlaskutaulusta, montako kertaa kunkin summan pitäisi tulla.
    sum: Summa
    marks: Viivat
    count: Sain
    theory: Pitäisi tulla
    compare: Mikä summa poikkeaa eniten ja kuinka paljon?
    answer: Pitäisi tulla
    working: Oppilaan omista määristä tulee yhteensä 36.

solution:
  title: Paras pakkaus
  roll: Sauvat (tilavuus {volume})
  packing: Kuviossa (ala {area})
  not-true-size: Kuvio on paperia suurempi, joten kuva ei ole oikeassa koossa.
analysis:
  title: Todennäköisyydet
  compared: alustojen vertailu
  figure: Kuvio
  area: Ala
  perfect-fill: Täyttyy tasan
  all-in: Kaikki mahtuu
  mean-best: Pisteet keskimäärin
  snag-rate: Hankaluus
  terms: Laskettu kaikista 7 776 heitosta. Hankaluus kertoo, kuinka usein sauvat eivät mahdu, vaikka tilaa jäisi 0–2 ruutua.
  expected-total: "Odotettu loppusumma: {total} pistettä {n} kierroksella"
  expected-total-one: "Odotettu tulos: {total} pistettä yhdellä kierroksella"
  all-served: Jokaiselle tilavuudelle on kuvio, josta saa keskimäärin vähintään {points} pistettä.
  poorly-served: "Näille tilavuuksille ei ole hyvää kuviota (keskimäärin alle {points} pistettä): {volumes}. Niitä on {share} heitoista."
  equal: "Alustat ovat tasaväkisiä: odotettujen loppusummien ero on enintään {spread} pistettä."
  unequal: "Alustat eivät ole tasaväkisiä: alusta {best} on {spread} pistettä parempi kuin alusta {worst}."
  meaning: Odotettu loppusumma on sellaisen pelaajan keskimääräinen tulos, joka valitsee aina parhaan kuvion ja pakkaa sen parhaalla tavalla.
  volume-chart: Kuinka usein kukin tilavuus tulee (huonosti sopivat on korostettu)
  points-chart: Kunkin tilavuuden keskimääräiset pisteet parhaassa kuviossa
  totals-chart: Alustojen odotetut loppusummat
  sums-chart: Kuinka usein kukin summa tulee
  length-chart: Kuinka usein peli kestää näin monta vuoroa
  assumed: Pelipohjassa ei ole voittotapaa, joten laskussa on oletettu tämä.
  starter: Aloittaja voittaa {chance} peleistä.
  ties: Tasapelejä on {chance}.
  length: Peli kestää keskimäärin {mean} vuoroa, kun molempien vuorot lasketaan. Yhdeksän peliä kymmenestä päättyy {most} vuorossa.
  exact: Luvut ovat tarkkoja, kun pelaajat pitävät vapaat ruutunsa yhtenäisenä alueena.
  simulated: Simuloitu {games} pelistä. Virhemarginaali on ±{margin} prosenttiyksikköä (95 %).
  strategy-advance: "Pelitapa: kumpikin aloittaa ja kasvattaa palansa niin lähelle vastustajan kotiriviä kuin voi."
  strategy-row-by-row: "Pelitapa: kumpikin täyttää aluettaan rivi kerrallaan vasemmasta kulmastaan alkaen."
