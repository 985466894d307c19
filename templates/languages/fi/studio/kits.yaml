materials:
  per: {match: Jokaiselle turnauksen pöydälle}
results-chart:
  save: Tallenna tulostaulu ja kunniakirjat
  lesson: Turnauksen oppitunti
  no-lesson: "Ei mikään"
  file-name: turnauksen-tulokset
