name: [puuttuva sauva, hajotelma]
wording:
  prompt: Mikä sauva puuttuu?
  drill: Kirjoita puuttuva luku.
keys:
  parts:
    label: Annetut sauvat
    help: "Niiden pituudet. Yksi sauva puuttuu."
problems:
  parts-too-long: "Annettujen sauvojen pituus on {sum}, joten pituuteen {whole} ei mahdu enää sauvaa.\nSuurenna koko pituutta tai lyhennä sauvoja."
  gap-too-long: "Puuttuvan sauvan pituus olisi {gap}, mutta pisin sauva on {longest}.\nPienennä koko pituutta tai anna lisää sauvoja."
