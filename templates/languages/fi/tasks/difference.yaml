name: [kuinka paljon pidempi, erotus]
wording:
  prompt: Kuinka paljon pidempi ylempi jono on?
  drill: Kuinka paljon pidempi? Vähennä.
  bare: Vähennä.
keys:
  long:
    label: Pidempi jono
    help: "Yksi pituus tai useita peräkkäin."
  short:
    label: Lyhyempi jono
    help: "Yksi pituus tai useita peräkkäin."
  crossing:
    label: Kymmenylitys
    help: "Kuten laskussa 13 − 8, jossa kymmen täytyy hajottaa."
problems:
  too-long: "Pidemmän jonon pituus saa olla enintään {longest}.\nAnna lyhyemmät pituudet."
  not-longer: "Pidemmän jonon pituus {long} ei ole suurempi kuin lyhyemmän pituus {short}.\nPidennä sitä tai vaihda jonot keskenään."
  crossing-settled: "Lasku {long} − {short} ei sovi kymmenylityksen valintaan.\nJätä valinta pois tai muuta pituuksia."
