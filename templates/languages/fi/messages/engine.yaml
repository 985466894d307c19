serving:
  running: Studio on auki vain tälle tietokoneelle. Ctrl+C lopettaa.
  other-port: Portti {port} on käytössä. Selaimen siihen osoitteeseen tallentamat oppitunnit eivät näy tässä osoitteessa.
problem:
  port-unavailable: "Porttia {port} ei voi käyttää: {reason}.\nValitse toinen tai jätä --port pois."
  not-a-picture: "Kuvaa {file} ei voi lukea.\nTallenna se uudelleen PNG-, JPEG-, WebP- tai SVG-muodossa."
  picture-has-links: "SVG-kuva {file} viittaa muihin tiedostoihin tai verkkoon, mikä ei ole sallittua.\nUpota kuvat tiedostoon tai tallenna se PNG-muodossa."
  picture-partly-drawn: "SVG-kuvassa {file} on jotakin, mitä ei voi piirtää: {parts}.\nKatso, miltä kuva näyttää sivulla. Jos se on väärin, tallenna se PNG-muodossa."
  no-cairo-for-svg-picture: "SVG-kuvan lukemiseen tarvitaan cairo-kirjasto.\nAsenna se (macOS: brew install cairo; Windows: GTK 3 runtime; Debian: apt install libcairo2) tai tallenna kuva PNG-muodossa."
