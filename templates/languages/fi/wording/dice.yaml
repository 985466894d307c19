color:
  white: valkoinen
  pink: vaaleanpunainen
  light-blue: vaaleansininen
  red: punainen
  yellow: keltainen
  light-green: vaaleanvihreä
  purple: violetti
  black: musta
  dark-red: tummanpunainen
  dark-blue: tummansininen
  dark-green: tummanvihreä
  orange: oranssi
  brown: ruskea
  blue: sininen

dice:
  title: Nopat
  stickers-title: Noppatarrat
  net: Leikkaa yhtenäistä viivaa pitkin ja taita katkoviivoista. Liimaa läppä sen reunan alle, jossa on sama numero.
  stickers: Leikkaa neliöt irti. Liimaa ensimmäinen ja viimeinen vastakkain, samoin toinen ja viides.
rods:
  title: Värisauvat
  lead: Leikkaa sauvat irti. Yksi sarja riittää yhden pelaajan kaikkiin heittoihin.
