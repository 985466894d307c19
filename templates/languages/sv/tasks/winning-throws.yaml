name: [vinnande kast]
wording:
  exact: Bara de tomma rutorna är kvar av din halva. Du måste fylla dem exakt. Med vilka kast vinner du nu?
  overshoot: Bara de tomma rutorna är kvar av din halva. Du får gå över mittlinjen. Med vilka kast vinner du nu?
  line: mittlinje
  order: "Du kastar de här två tärningarna. {first} + {second} och {second} + {first} är två olika sätt."
  every-pair: Du kastar de här två tärningarna. Varje par av sidor är ett eget sätt.
  sums: Vinnande summor
  chance: Sätt att få dem
  of: av {n}
  working: "Lediga rutor: {free}. Vinnande summor: {sums}. Antal sätt: {ways}."
