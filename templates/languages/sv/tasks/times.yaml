name: [multiplikation]
wording:
  row: Hur lång är raden? Multiplicera.
  rectangle: Hur många rutor täcker stavarna? Multiplicera.
  covered: Varje plats får en likadan stav. Hur många rutor blir det?
  drill: Multiplicera.
  factors: "{count} {length}"  # faktorernas ordning: 3 · 4 är tre stavar med längden 4
keys:
  count:
    label: Antal stavar
    help: "Alla är likadana."
  layout:
    label: Läggs som
    help: "Om du inte väljer blir en liten produkt en rad, och en stor eller svår en rektangel."
