name: [radens längd, rad, tåg]
wording:
  prompt: Hur lång är raden av stavar?
  caption: Längd
  drill: Hur långa är raderna?
  bare: Addera.
  in-cm: Talen är längder i centimeter.
