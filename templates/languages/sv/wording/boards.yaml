board:
  heading: Spelplaner
  title: Spelplan {number}
  named-title: "Spelplan {number}: {title}"
  own-title: Min spelplan
  points: Skriv poängen i fältet vid figuren.
  points-inside: Skriv poängen inne i figuren.
  # Generated boards with show-area are dealt by the width of this phrase: changing it changes them.
  area: area {n}
working:
  beginner: "{sum} = {points}"
  beginner-none: "{sum} > {base}, alltså 0 poäng"
  beginner-in-brief: "Om allt ryms och figuren blir full får du {base} poäng plus arean. Annars börjar du från {base} och tar bort de tomma rutorna och längden på stavarna som blev över. Du får alltid minst 0."
  full: "{base} + {area} = {points}"
  empty: "{base} − {empty} = {points}"
  left: "{penalty} · {left} = {points}"

solution:
  title: Den bästa packningen
  roll: Stavarna (volym {volume})
  packing: I figuren (area {area})
  left-over: Blir över
  full: Alla stavar ryms och figuren blir full.
  all-in: Alla stavar ryms.
  empty: "{n} rutor blir tomma."
  empty-one: "{n} ruta blir tom."
  left: Det som blir över är sammanlagt {n} rutor långt.
  left-one: Staven som blir över är {n} ruta lång.
  points: "{n} poäng"
  not-true-size: Figuren är större än pappret, så bilden är inte i verklig storlek.

analysis:
  title: Sannolikheter
  compared: spelplanerna i jämförelse
  figure: Figur
  area: Area
  perfect-fill: Fylls exakt
  all-in: Allt ryms
  mean-best: Poäng i medeltal
  snag-rate: Knepighet
  terms: Räknat på alla 7 776 kast. Knepigheten visar hur ofta stavarna inte ryms fast det finns 0–2 rutor till övers.
  expected-total: "Väntad slutsumma: {total} poäng på {n} omgångar"
  expected-total-one: "Väntat resultat: {total} poäng på en omgång"
  all-served: För varje volym finns en figur som ger minst {points} poäng i medeltal.
  poorly-served: "De här volymerna saknar en bra figur (under {points} poäng i medeltal): {volumes}. De utgör {share} av kasten."
  equal: "Spelplanerna är jämna: de väntade slutsummorna skiljer sig med högst {spread} poäng."
  unequal: "Spelplanerna är ojämna: spelplan {best} ger {spread} poäng mer än spelplan {worst}."
  remedy: "”balance: true” lägger till figurer på en svagare spelplan tills den är rättvis. I studion väljer du ”Gör den rättvis”."
  weakest: "Figur {letter} är till minst nytta: den höjer slutsumman med {points} poäng."
  weakest-needed: Figur {letter} är till minst nytta, men alla figurer behövs för omgångarna.
  helpful: "En ny figur med {n} rutor skulle hjälpa mest: den skulle ge {points} poäng till."
  sheet: "{title}: {columns} kolumner, {rows} rader, {mode}"
  meaning: Den väntade slutsumman är medelresultatet för en spelare som alltid väljer den bästa figuren och packar den på bästa sätt.
  volume-chart: Hur ofta varje volym kommer (de som saknar en bra figur är markerade)
  points-chart: Poäng i medeltal för varje volym i den bästa figuren
  totals-chart: Spelplanernas väntade slutsummor
  sums-chart: Hur ofta varje summa kommer
  length-chart: Hur ofta ett spel tar så här många turer
  assumed: Spelbladet anger inget sätt att vinna, så beräkningen utgår från det här.
  starter: Den som börjar vinner {chance} av spelen.
  ties: "{chance} slutar oavgjort."
  length: Ett spel tar i medeltal {mean} turer, bådas turer medräknade. Nio spel av tio är slut efter {most} turer.
  exact: Talen är exakta för spelare som håller sina lediga rutor i ett stycke.
  simulated: Simulerat med {games} spel. Felmarginalen är ±{margin} procentenheter (95 %).
  strategy-advance: "Strategi: båda börjar och bygger varje block så nära motståndarens hemrad som möjligt."
  strategy-row-by-row: "Strategi: båda fyller sin halva rad för rad, fram och tillbaka från sitt vänstra hörn."

design:
  heading: Ritblad
  title: Hitta på en figur
  draw: Gör en figur innanför ramen. Färglägg hela rutor.
  size: Använd {least}–{most} rutor.
  size-exact: Använd {n} rutor.
  size-exact-one: Använd {n} ruta.
  join: Rutorna ska sitta ihop sida mot sida.
  try: Pröva att fylla figuren med stavar.
  right: Så här
  wrong: Inte så här
  sketch: Skissa här
  final: Min figur
  figure-name: Min figur heter
  area: Antal rutor
