problem:
  past-range: "Uppgiften behöver talet {number}, men talen ska gå bara upp till {most}.\nHöj gränsen eller ange mindre tal."
