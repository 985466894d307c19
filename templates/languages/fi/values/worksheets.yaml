versions: {each: [jokaiselle oma], level: [joka tasolle oma], "1": [kaikille sama], "2": ["kaksi: A ja B"], "3": ["kolme: A–C"], "4": ["neljä: A–D"], "5": ["viisi: A–E"], "6": ["kuusi: A–F"]}
stage: {rods: [sauvat], pictures: [pienet kuvat], numbers: [pelkät luvut]}
strand:
  number: [Luvut]
  multiplying: [Kerto- ja jakolasku]
  fractions: [Murtoluvut]
  algebra: [Säännöt ja tuntemattomat]
  geometry: [Geometria]
  data: [Todennäköisyys ja tilastot]
  games: [Pelit]
  own: [Omat tehtävät]
