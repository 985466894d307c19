name: [tiotalsövergång]
wording:
  drill: Fyll först upp till ett helt tiotal. Addera sedan resten.
keys:
  lengths:
    label: De två längderna
    help: "Tillsammans går de över ett tiotal, som 8 och 5 eller 38 och 5."
  start:
    label: Första längden
    help: "Med 9 börjar varje addition med 9."
  steps:
    label: Mellanled
    help: "Uppdelningen är 8 + 2 + 3 och tiotalet 10 + 3. Om du inte väljer har den lätta nivån uppdelningen."
problems:
  no-rod: "Den ena längden måste vara en stav, och den längsta staven är {longest}.\nGör den ena kortare."
  not-over-ten: "Summan {sum} går inte över {ten}.\nGör den ena längden större."
  start-settled: "De två längderna börjar med {first}, men en annan första längd är också angiven.\nUtelämna den första längden."
