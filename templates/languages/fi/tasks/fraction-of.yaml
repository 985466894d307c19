name: ["osa luvusta"]
wording:
  prompt: "Kuinka paljon on {fraction} luvusta {whole}?"
  draw: "Jaa ensin tyhjä palkki yhtä suuriin osiin."
  drill: "Jaa yhtä suuriin osiin. Kuinka suuri kysytty osa on?"
  of: "{fraction} luvusta {whole}"
problems:
  not-exact: "{fraction} luvusta {whole} ei ole kokonaisluku.\nAnna pituus, jolla jako menee tasan, kuten {more}."
