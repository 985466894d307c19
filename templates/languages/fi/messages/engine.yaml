problem:
  no-cairo-for-svg-picture: "SVG-kuvan lukemiseen tarvitaan cairo-kirjasto.\nAsenna se (macOS: brew install cairo; Windows: GTK 3 runtime; Debian: apt install libcairo2) tai tallenna kuva PNG-muodossa."
  not-a-picture: "Kuvaa ei voi lukea.\nTallenna se uudelleen PNG-, JPEG- tai SVG-muodossa."
  picture-has-links: "SVG-kuva viittaa muihin tiedostoihin tai verkkoon, mikä ei ole sallittua.\nUpota kuvat tiedostoon tai tallenna se PNG-muodossa."
