name: [ositusjako]
wording:
  prompt: Jaa {whole} yhtä suuriin osiin. Osia on {n}. Mikä sauva on yksi osa?
  drill: Jaa yhtä suuriin osiin. Kuinka pitkä yksi osa on?
  bare: Laske.
  parts: "{n} yhtä suurta osaa"
  together: Yhteensä {whole}
keys:
  count:
    label: Osien määrä
    help: "Jokainen osa on yksi sauva."
problems:
  not-exact: "Jako {whole} : {count} ei mene tasan.\nAnna pituus, jolla se menee, kuten {more}."
  no-rod: "Yhden osan pituus olisi {part}, mutta pisin sauva on {longest}.\nPienennä koko pituutta tai lisää osia."
  no-parts: "Pituutta {whole} ei saa samanlaisista sauvoista, kun niitä on enintään {most}.\nAnna pituus, joka on kertotaulussa."
