name: [hur mycket längre, skillnad]
wording:
  prompt: Hur mycket längre är den övre raden?
  drill: Hur mycket längre? Subtrahera.
  bare: Subtrahera.
keys:
  long:
    label: Den längre raden
    help: "En längd, eller flera efter varandra."
  short:
    label: Den kortare raden
    help: "En längd, eller flera efter varandra."
  crossing:
    label: Tiotalsövergång
    help: "Som i 13 − 8, där ett tiotal måste växlas."
problems:
  too-long: "Den längre raden får vara högst {longest} lång.\nAnge kortare längder."
  not-longer: "Den längre raden är {long} lång, alltså inte mer än den kortare, som är {short}.\nGör den längre eller låt raderna byta plats."
  crossing-settled: "{long} − {short} stämmer inte med valet om tiotalsövergång.\nUtelämna valet eller ändra längderna."
