name: ["osa luvusta"]
wording:
  prompt: "Kuinka paljon on {fraction} luvusta {whole}?"
  draw: "Jaa ensin tyhjä palkki yhtä suuriin osiin."
  drill: "Jaa yhtä suuriin osiin. Kuinka suuri kysytty osa on?"
  bare: Laske.
  drill-percent: "Ajattele prosentit murtolukuna. Kuinka suuri osa on?"
  of: "{fraction} luvusta {whole}"
keys:
  percent:
    label: Prosentteina
    help: "Tehtävässä lukee 25 % eikä 1/4."
problems:
  no-whole-percent: "{fraction} ei ole tasaprosentti.\nAnna murtoluku, kuten 3/4 tai 2/5."
  not-exact: "{fraction} luvusta {whole} ei ole kokonaisluku.\nAnna pituus, jolla jako menee tasan, kuten {more}."
