versions: {each: [ett åt varje elev], level: [ett för varje nivå], "1": [samma åt alla], "2": ["två: A och B"], "3": ["tre: A–C"], "4": ["fyra: A–D"], "5": ["fem: A–E"], "6": ["sex: A–F"]}
stage: {rods: [stavar], pictures: [små bilder], numbers: [bara tal]}
strand:
  number: [Tal]
  multiplying: [Multiplikation och division]
  fractions: [Bråk]
  algebra: [Mönster och obekanta]
  geometry: [Geometri]
  data: [Sannolikhet och statistik]
  games: [Spelen]
  own: [Egna uppgifter]
