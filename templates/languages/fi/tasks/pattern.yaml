name: ["jatka sarjaa"]
wording:
  prompt: "Mikä sauva tulee seuraavaksi? Väritä se ja merkitse sen pituus."
  drill: "Mikä tulee seuraavaksi?"
  next: "Seuraava:"
  repeats: "{answer}, koska {block} toistuu"
keys:
  lengths:
    label: "Sauvat"
    help: "Portaat, kuten 2, 4, 6, tai ainakin kahdesti toistuva jakso, kuten 1, 3, 1, 3."
  rule:
    label: "Sarjan laji"
    help: "Oletuksena tulee molempia."
problems:
  no-rule: "Näistä sauvoista ei voi päätellä seuraavaa.\nAnna tasaiset portaat, kuten 2, 4, 6, tai toista jakso ainakin kahdesti, kuten 1, 3, 1, 3."
  no-rod: "Seuraava sauva olisi {next}, mutta sauvojen pituudet ovat 1–{longest}.\nLopeta portaat aiemmin."
