name: [kumpi jono on pidempi, vertailu]
wording:
  prompt: Kumpi jono on pidempi? Merkitse <, = tai >.
  drill: Vertaa. Merkitse <, = tai >.
keys:
  left:
    label: Vasen puoli
    help: "Sen pituudet. Yli kymmenen pituus piirretään kymmeninä ja ykkösinä."
  right:
    label: Oikea puoli
    help: "Sen pituudet."
  aligned:
    label: Jonot alkavat samasta kohdasta
    help: "Silloin vastauksen näkee kuvasta. Oletuksena vain helpolla tasolla."
problems:
  too-long: "Tämän puolen pituus on {sum}, mutta kuvaan mahtuu enintään {longest}.\nAnna lyhyemmät pituudet."
