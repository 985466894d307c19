name: [etsi virhe, virhe]
wording:
  prompt: Pisteet on laskettu väärin. Etsi virhe ja korjaa se.
  caption: Oikeat pisteet
  why:
    both-layers: Pinta-ala lasketaan vain kerran, vaikka kerroksia on kaksi.
    perimeter: Pinta-alan sijasta oli lisätty piiri.
    rods-for-area: Pinta-alan sijasta oli lisätty sauvojen määrä.
    area-miscounted: Pinta-ala oli laskettu väärin.
    added: Tyhjät ruudut oli lisätty, vaikka ne vähennetään.
    lower-layer-only: Yläkerroksen tyhjät ruudut olivat unohtuneet.
    empty-doubled: Tyhjä ruutu vie vain yhden pisteen.
    whites-as-empty: Valkoiset sauvat oli laskettu tyhjiksi ruuduiksi.
    from-area: Tyhjät ruudut oli vähennetty pinta-alasta.
    empty-miscounted: Tyhjät ruudut oli laskettu väärin.
    rods-for-volume: Yli jääneistä sauvoista oli laskettu määrä eikä pituutta.
    base-too: Kun sauvoja jää yli, pluspisteitä ei saa.
    empty-too: Kun sauvoja jää yli, tyhjiä ruutuja ei lasketa.
    left-miscounted: Yli jääneiden sauvojen pituus oli laskettu väärin.
    left-forgotten: Yli jääneet sauvat olivat unohtuneet.
    left-doubled: Yli jääneet sauvat oli vähennetty kahdesti.
    other: Pisteet oli laskettu väärin.
keys:
  claim:
    label: Väärät pisteet
    help: "Pisteet, jotka pakkauksesta väitetään saatavan."
  mistake:
    label: Virhe
    help: "Miten vääriin pisteisiin on päädytty."
problems:
  claim-is-right: "Tämän pakkauksen oikeat pisteet ovat {points}, joten virhettä ei ole.\nAnna muut pisteet tai jätä ne tyhjiksi."
  no-such-mistake: "Tätä virhettä ei voi tehdä tässä pakkauksessa.\nValitse toinen virhe tai jätä se tyhjäksi."
