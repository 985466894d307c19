name: ["yhtälö"]
wording:
  prompt: "Jonot ovat yhtä pitkät, ja piilosauvat ovat samanlaisia. Kuinka pitkä yksi on?"
  prompt-one: "Jonot ovat yhtä pitkät. Kuinka pitkä piilosauva on?"
  drill: "Ratkaise tuntematon. Saman tehtävän tuntemattomat ovat yhtä suuria."
keys:
  count:
    label: "Piilosauvat"
    help: "Montako niitä on. Kaikki ovat samanlaisia."
  parts:
    label: "Tunnetut pituudet"
    help: "Ne ovat samassa jonossa piilosauvojen kanssa. Ne voivat myös puuttua."
  letter:
    label: "Merkitse kirjaimella x"
    help: "Oletuksena 5. luokalta alkaen. Sitä ennen tuntematon on kysymysmerkki."
problems:
  nothing-to-solve: "Yksi piilosauva yksinään on sama kuin koko pituus.\nLisää piilosauvoja tai anna tunnettu pituus."
  parts-too-long: "Jonon pituus on vähintään {least}, mutta koko pituus on vain {whole}.\nSuurenna koko pituutta tai lyhennä tunnettuja pituuksia."
  not-exact: "Piilosauvoille jää {rest}, eikä jako {rest} : {count} mene tasan.\nAnna koko pituus, jolla se menee, kuten {more}."
