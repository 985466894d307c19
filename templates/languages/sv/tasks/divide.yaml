name: [innehållsdivision]
wording:
  prompt: Hur många sådana stavar ryms i {whole}?
  prompt-left: Hur många sådana stavar ryms i {whole}? Hur mycket blir över?
  drill: Hur många stavar ryms?
  bare: Räkna ut.
  drill-left: Hur många stavar ryms? Hur mycket blir över?
  with-left: "{rods}, rest {left}"
keys:
  remainder:
    label: Med rest
    help: "Uppgiften frågar också vad som blir över. Annars går divisionen jämnt ut."
problems:
  not-exact: "Divisionen {whole} / {length} går inte jämnt ut.\nTillåt en rest eller ändra den ena längden."
