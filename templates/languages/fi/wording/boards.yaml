board:
  heading: Alustat
  title: Alusta {number}
  named-title: "Alusta {number}: {title}"
  own-title: Oma alusta
  points: Merkitse pisteet kuvion laatikkoon.
  points-inside: Merkitse pisteet kuvion sisään.
  # Generated boards with show-area are dealt by the width of this phrase: changing it changes them.
  area: ala {n}
working:
  beginner: "{sum} = {points}"
  beginner-none: "{sum} > {base}, joten 0 pistettä"
  beginner-in-brief: "Kun kaikki sauvat mahtuvat ja kuvio täyttyy, saat {base} pistettä ja lisäksi pinta-alan verran. Muuten vähennä luvusta {base} tyhjät ruudut ja yli jääneiden sauvojen pituus. Saat aina vähintään 0."
  full: "{base} + {area} = {points}"
  empty: "{base} − {empty} = {points}"
  empty-one: "{base} − {empty} = {points}"
  left: "{penalty} · {left} = {points}"

solution:
  title: Paras pakkaus
  roll: Sauvat (tilavuus {volume})
  packing: Kuviossa (pinta-ala {area})
  left-over: Yli jää
  full: Kaikki sauvat mahtuvat, ja kuvio täyttyy.
  all-in: Kaikki sauvat mahtuvat.
  empty: Tyhjäksi jää {n} ruutua.
  empty-one: Tyhjäksi jää {n} ruutu.
  left: Yli jäävien sauvojen pituus on yhteensä {n}.
  left-one: Yli jäävän sauvan pituus on {n}.
  points: "{n} pistettä"
  points-one: "{n} piste"
  not-true-size: Kuvio on paperia suurempi, joten kuva ei ole oikeassa koossa.

analysis:
  title: Todennäköisyydet
  compared: alustojen vertailu
  figure: Kuvio
  area: Pinta-ala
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
  remedy: "”balance: true” lisää heikommalle alustalle kuvioita, kunnes se on reilu. Studiossa valitse ”Tee alustasta reilu”."
  weakest: "Kuviosta {letter} on vähiten hyötyä: se tuo loppusummaan {points} pistettä."
  weakest-needed: Kuviosta {letter} on vähiten hyötyä, mutta kierroksiin tarvitaan kaikki kuviot.
  helpful: "Eniten auttaisi uusi {n} ruudun kuvio: se toisi {points} pistettä lisää."
  sheet: "{title}: {columns} saraketta, {rows} riviä, {mode}"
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
  strategy-advance: "Pelitapa: kumpikin aloittaa ja kasvattaa palikkansa niin lähelle vastustajan kotiriviä kuin voi."
  strategy-row-by-row: "Pelitapa: kumpikin täyttää omaa puoltaan rivi kerrallaan vasemmasta kulmastaan alkaen."

design:
  heading: Suunnittelupohjat
  title: Suunnittele kuvio
  draw: Väritä kehyksen sisään kuvio kokonaisista ruuduista.
  size: Käytä {least}–{most} ruutua.
  size-exact: Käytä {n} ruutua.
  size-exact-one: Käytä {n} ruutu.
  join: Liitä ruudut toisiinsa sivuistaan.
  try: Kokeile täyttää kuvio sauvoilla.
  right: Näin
  wrong: Ei näin
  sketch: Luonnostele tähän
  final: Valmis kuvio
  figure-name: Kuvioni nimi on
  area: Ruutuja yhteensä
