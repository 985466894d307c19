name: [etsi kaikki]
wording:
  prompt: Piirrä kaikki erilaiset {n} ruudun kuviot.
  rules: Ruudut liittyvät toisiinsa sivuistaan. Kierretty tai peilattu kuvio on sama kuvio.
  shown: Laske mukaan myös valmiiksi piirretyt.
  caption: "Erilaisia kuvioita:"
  why: Mistä tiedät, että löysit kaikki?
  reason: "Etene esimerkiksi pisimmän rivin mukaan ja kokeile muita ruutuja joka paikkaan: {groups}."
  group: "{length} ruudun rivi {n} kpl"
keys:
  area:
    label: Ruutuja kuviossa
    help: "Kolmesta ruudusta saa 2 kuviota, neljästä 5 ja viidestä 12."
  shown:
    label: Valmiiksi piirretyt
    help: "Näin monta kuviota tulostetaan malliksi."
  true-size:
    label: Luonnollinen koko
    help: "Ruudut ovat 1 cm kaikilla luokilla, joten sauvat sopivat niihin."
problems:
  all-shown: "{area} ruudun kuvioita on vain {count}, joten etsittävää ei jäisi.\nPyydä vähemmän valmiita kuvioita."
