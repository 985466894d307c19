materials:
  per: {match: Jokaiselle turnauksen pöydälle}
