name: [kertolasku]
wording:
  row: Kuinka pitkä jono on? Tee kertolasku.
  rectangle: Montako ruutua sauvat peittävät? Tee kertolasku.
  covered: Joka paikkaan tulee samanlainen sauva. Montako ruutua on yhteensä?
  drill: Laske kertolaskut.
  factors: "{count} {length}"  # tekijöiden järjestys: 3 · 4 on kolme neljän sauvaa
keys:
  count:
    label: Sauvojen määrä
    help: "Kaikki ovat samanlaisia."
  layout:
    label: Asettelu
    help: "Oletuksena pieni tulo on jono ja suuri tai vaikea suorakulmio."
