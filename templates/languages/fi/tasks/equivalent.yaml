name: ["yhtä suuret murtoluvut"]
wording:
  prompt: "Väritä alemmasta palkista yhtä suuri osa. Merkitse puuttuva luku."
  drill: "Murtoluvut ovat yhtä suuret. Merkitse puuttuva luku."
keys:
  denominator:
    label: "Uusi nimittäjä"
    help: "Oppilas etsii siihen sopivan osoittajan."
  direction:
    label: "Suunta"
    help: "Lavennetaan, supistetaan tai ensin supistetaan ja sitten lavennetaan."
problems:
  same-denominator: "Murtoluvulla {fraction} on jo tämä nimittäjä.\nAnna toinen, kuten {other}."
  not-exact: "Murtolukua {fraction} ei voi merkitä nimittäjällä {denominator}.\nAnna luvun {step} monikerta, kuten {other}."
