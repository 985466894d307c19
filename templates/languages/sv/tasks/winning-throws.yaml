name: [vinnande kast]
wording:
  exact: Du spelar Rutkampen. Du vinner när du fyller de sista tomma rutorna på din halva exakt. Med vilka summor vinner du nu?
  overshoot: Du spelar Rutkampen. Du vinner när du fyller de sista tomma rutorna på din halva. Du får gå över mittlinjen. Med vilka summor vinner du nu?
  line: mittlinje
  order: Du kastar två tärningar med de här sidorna och adderar. {first} + {second} och {second} + {first} är två olika sätt.
  every-pair: Du kastar två tärningar med de här sidorna och adderar. Varje par av sidor är ett eget sätt.
  sums: Vinnande summor
  chance: Sätt att vinna
  of: av {n}
  working: "Tomma rutor på din halva: {free}. Sätt för varje summa: {ways}."
  die: "Tärning {number}:"
  overshoot-if-room: Du spelar Rutkampen. Du vinner när du fyller de sista tomma rutorna på din halva. Du får gå över mittlinjen, men bara till de tomma rutorna där. Med vilka summor vinner du nu?
  yours: din halva
  none: ingen
  answer: "Summor: {sums}. Sätt: {ways} av {n}."
keys:
  free:
    label: Tomma rutor
    help: "På spelarens egen halva."
  mode:
    label: Regel
    help: "Om det sista blocket får gå över mittlinjen."
  room:
    label: Plats över linjen
    help: "De tomma rutorna där, om regeln kräver plats."
problems:
  room-unused: "Med den här regeln spelar platsen över mittlinjen ingen roll.\nLämna platsen tom, eller välj regeln som kräver plats."
