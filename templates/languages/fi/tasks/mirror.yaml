name: [peilikuva]
wording:
  prompt: Katkoviiva on peili. Piirrä kuvion toinen puoli.
  prompt-area: Katkoviiva on peili. Piirrä kuvion toinen puoli. Montako ruutua on yhteensä?
  unit: ruutua
  working: Ruutu ja sen peilikuva ovat yhtä kaukana viivasta. {sum}
keys:
  shape:
    label: Valmis puolikas
    help: "Oppilas piirtää sen peilikuvan."
  axis:
    label: Symmetria-akseli
    help: "Se kulkee puolikkaan tätä reunaa pitkin."
  squares:
    label: Ruutuja puolikkaassa
    help: "Koko kuviossa niitä on kaksinkertainen määrä."
  with-area:
    label: Kysy pinta-alaa
    help: "Oppilas laskee myös koko kuvion ruudut."
  true-size:
    label: Luonnollinen koko
    help: "Ruudut ovat 1 cm kaikilla luokilla, joten sauvat sopivat niihin."
problems:
  too-large: "Puolikas on yli {most} ruutua leveä tai korkea, joten peilikuva ei mahtuisi.\nPiirrä pienempi kuvio."
  too-many: "Arvotussa puolikkaassa on enintään {most} ruutua.\nPyydä vähemmän tai piirrä puolikas itse."
