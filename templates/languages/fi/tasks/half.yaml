name: [puolet, puolittaminen]
wording:
  prompt: Kuinka pitkä puolikas on?
  drill: Jaa kahteen yhtä suureen osaan.
problems:
  odd: "{whole} on pariton, joten sen puolikasta ei voi tehdä sauvoista.\nAnna parillinen pituus, kuten {less} tai {more}."
