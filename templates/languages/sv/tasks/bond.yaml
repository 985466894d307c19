name: [staven som fattas, uppdelning]
wording:
  prompt: Vilken stav fattas?
  drill: Skriv talet som fattas.
keys:
  parts:
    label: Givna stavar
    help: "Deras längder. En stav till fattas."
problems:
  parts-too-long: "De givna stavarna är {sum} långa, så det ryms ingen stav till i {whole}.\nÖka hela längden eller välj kortare stavar."
  gap-too-long: "Staven som fattas skulle vara {gap} lång, men den längsta staven är {longest}.\nMinska hela längden eller ange fler stavar."
