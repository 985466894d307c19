problem:
  not-a-zip: |-
    Tätä zip-tiedostoa ei voi avata.
    Se on rikki tai suojattu salasanalla. Tallenna tunti uudelleen, tai pura paketti ja avaa sen tiedostot yhdessä.
  not-a-lesson: |-
    Tässä ei ole oppituntia.
    Avaa studiosta tallennettu .yaml- tai .zip-tiedosto. Oppilaslista lisätään tunnin Luokka-välilehdellä.
  several-lessons: |-
    Tässä on monta oppituntia: {known}.
    Avaa yksi kerrallaan, yhdessä siinä mainittujen tiedostojen kanssa.
