config:
  keys:
    topic: {label: Jakso, help: "Valmis jakso, jonka nimi tulostuu sivun yläreunaan kunkin oppilaan kielellä."}
lesson-plan:
  label: Jaksosuunnitelma
  help: "Yksi sivu sinulle. Jokainen moniste on tunti, jolla on tavoite, aloitus, lopetus ja tyypillinen virhe."
  keys:
    content-areas: {label: Sisältöalueet, help: "Opetussuunnitelman perusteista, suunnitelman alareunaan."}
    common-core: {label: Common Core -koodit, help: "Suunnitelman alareunaan."}
worksheet:
  keys:
    lesson: {label: Jakson tunti, help: "Antaa monisteelle tunnin otsikon ja suunnitelmaan sen ohjeet. Loppukoe on `check`."}
    goal: {label: Tavoite, help: "Jaksosuunnitelmaan."}
    opening: {label: Toiminnallinen aloitus, help: "Jaksosuunnitelmaan."}
    ending: {label: Peli lopuksi, help: "Jaksosuunnitelmaan."}
    mistake: {label: Tyypillinen virhe, help: "Jaksosuunnitelmaan."}
task-entry:
  keys:
    extra: {label: Nopeille, help: "Tehtävä saa tähden ja katkoviivakehyksen."}
    phrase: {label: Jakson teksti, help: "Valmiin jakson tehtävänanto ja vastaus kunkin oppilaan kielellä. Omat sanasi korvaavat ne."}
