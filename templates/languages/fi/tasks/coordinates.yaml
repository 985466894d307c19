name: [koordinaatisto, koordinaatit]
wording:
  prompt: Merkitse pisteet ja yhdistä ne järjestyksessä suljetuksi kuvioksi. Mikä on sen pinta-ala?
  read: Kirjoita kärkipisteiden koordinaatit. Mikä on kuvion pinta-ala?
  point: "({x}, {y})"
  caption: Pinta-ala
  unit: ruutua
keys:
  points:
    label: Kärkipisteet
    help: "Kunkin x ja y järjestyksessä kuvion ympäri."
  figure:
    label: Kuvion laji
    help: "Oletuksena se määräytyy tason mukaan."
  negatives:
    label: Negatiiviset koordinaatit
    help: "Koordinaatistossa on kaikki neljä neljännestä."
  plotted:
    label: Kuvio on valmiina
    help: "Oppilas lukee sen kärkipisteiden koordinaatit."
problems:
  too-many: "Kuviossa voi olla enintään {most} kärkeä.\nJätä yksi pois."
  no-area: "Pisteet ovat samalla suoralla, joten niistä ei synny kuviota.\nSiirrä yksi niistä pois suoralta."
  sides-cross: "Tässä järjestyksessä sivut leikkaavat tai koskettavat toisiaan.\nAnna kukin kärki kerran, järjestyksessä kuvion ympäri."
