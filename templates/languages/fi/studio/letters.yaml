# Names that the fonts cannot print.
letters:
  cannot-print: "Nimeä ”{name}” ei voi tulostaa."
  lacking: "Missään fontissa ei ole näitä merkkejä: {letters}"
  respell: "Kirjoita toisin"
  more: "Muita nimiä, joita ei voi tulostaa: {count}"
  how: "Kirjoita nimi toisilla kirjaimilla tai lisää fonttitiedosto (.ttf tai .otf), jossa merkit ovat. Sitä ennen tuntia ei voi tulostaa."
  add-font: "Lisää fontti"
  no-help: "Näitä merkkejä ei ole tiedostossa {file}. Kokeile toista fonttia."
