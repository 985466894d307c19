name: [mikä on suurin, vertaa]
wording:
  prompt: Missä kuviossa on eniten ruutuja? Arvaa ensin, laske sitten.
  guess: Arvaus
  checked: Suurin on
problems:
  tie: "Kahdessa kuviossa on {area} ruutua, joten kumpikaan ei ole suurin.\nLisää toiseen ruutu tai poista ruutu."
