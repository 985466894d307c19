name: [sisältöjako]
wording:
  prompt: Montako tällaista sauvaa mahtuu pituuteen {whole}?
  prompt-left: Montako tällaista sauvaa mahtuu pituuteen {whole}? Paljonko jää yli?
  drill: Montako sauvaa mahtuu?
  bare: Laske.
  drill-left: Montako sauvaa mahtuu? Paljonko jää yli?
  with-left: "{rods}, jää {left}"
keys:
  remainder:
    label: Jakojäännös
    help: "Tehtävä kysyy myös, paljonko jää yli. Muuten jako menee tasan."
problems:
  not-exact: "Jako {whole} : {length} ei mene tasan.\nSalli jakojäännös tai muuta toista pituutta."
