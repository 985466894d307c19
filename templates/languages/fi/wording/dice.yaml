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
  spinners-title: Onnenpyörät
  net: Leikkaa irti. Taita katkoviivoista. Liimaa läpät nopan sisään.
  parts: Leikkaa ja taita. Liimaa läppä sen reunan alle, jossa on sama kirjain.
  step:
    cut: Leikkaa irti.
    fold: Taita katkoviivoista.
    glue: Liimaa läpät sisään.
    match: Liimaa A reunaan A.
    close: Sulje kansi.
  stickers: Leikkaa tarrat irti. Liimaa ensimmäinen ja viimeinen vastakkain, samoin toinen ja toiseksi viimeinen ja niin edelleen.
  corner-stickers: Liimaa nelitahkoiseen noppaan samat luvut saman kärjen ympärille.
  spinner: Pane klemmari keskelle ja pidä se paikallaan kynän kärjellä. Näpäytä klemmaria. Jos se pysähtyy viivalle, näpäytä uudelleen.
rods:
  title: Värisauvat
  lead: Leikkaa sauvat irti. Yksi sarja riittää yhden pelaajan kaikkiin heittoihin.
  all-lead: Leikkaa sauvat irti. Luku kertoo, kuinka pitkä sauva on.
