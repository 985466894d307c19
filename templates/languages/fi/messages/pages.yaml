problem:
  paper-too-small: "Materiaali ei mahdu paperille.\nKäytä isompaa paperia."
  cell-too-big: "Näin suuret ruudut eivät mahdu paperille.\nSuurin mahtuva on ”cell: {most}mm”."
  margin-too-wide: "Marginaalit eivät jätä tilaa ruudukolle.\nPienennä asetusta ”margin”."
  grid-too-big: "Paperille mahtuu tätä kokoa enintään {columns} saraketta ja {rows} riviä.\nVähennä niitä tai aseta ”cell: {cell}mm”."
  capture-never-fits: "Alueet eivät mahdu paperille edes {least} mm:n ruuduilla.\nVähennä sarakkeita, rivejä tai sivun pelejä tai käytä isompaa paperia."
  cell-chosen: "10 mm:n ruudut eivät mahdu, joten ruudun koko on {cell} mm.\nHyväksy se asetuksella ”cell: {cell}mm” tai käytä isompaa paperia."
  only-for-capture: "”{key}” kuuluu vain ruutuvaltauksiin.\nPoista se tai lisää ”game: capture”."
  text-too-small: "Teksti ”{text}” mahtuu vain alle 6 pisteen koossa.\nLyhennä sitä tai anna sille lisää tilaa."
