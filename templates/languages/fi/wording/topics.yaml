task:
  extra: Jos ehdit
  lesson: Tunti {n}
  check: Mitä olet oppinut?
plan:
  title: Jaksosuunnitelma
  lead: "Tunti kestää noin 45 minuuttia: aloitus 10, moniste 20 ja lopetus 15. Joka pari tarvitsee värisauvat. Ne on nimetty tässä pituuden mukaan:"
  empty: "Jokainen lisäämäsi moniste saa paikan tässä suunnitelmassa. Sauvat on nimetty pituuden mukaan:"
  row: {goal: Tavoite, opening: Aloitus, sheet: Moniste, ending: Lopetus, mistake: Virhe, after: Jatko}
  in-words: sanallinen tehtävä
  extra: Tehtävä {tasks} on nopeille.
  print: "tulosta ”{label}”"
  versions: Vierustoverit saavat eri versiot.
  go-back: "Jos tehtävä ei suju, kertaa sen tunti: {pairs}."
  back-to: "tehtävä {task} (tunti {lessons})"
  content-areas: "Opetussuunnitelman perusteet (2014): {listed}."
  common-core: "Common Core: {listed}."
  our-reading: Vastaavuudet ovat omaa tulkintaamme.
