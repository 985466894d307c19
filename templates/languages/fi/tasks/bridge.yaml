name: [kymmenylitys]
wording:
  drill: Täydennä ensin kymmeneen. Lisää sitten loput.
keys:
  lengths:
    label: Kaksi pituutta
    help: "Yhdessä ne ylittävät kymmenen, kuten 8 ja 5 tai 38 ja 5."
  start:
    label: Ensimmäinen pituus
    help: "Jos se on 9, jokainen lasku alkaa yhdeksästä."
  steps:
    label: Välivaiheet
    help: "Hajotelma on 8 + 2 + 3 ja kymppi 10 + 3. Helpolla tasolla on oletuksena hajotelma."
problems:
  no-rod: "Toisen pituuksista täytyy olla sauva, ja pisin sauva on {longest}.\nLyhennä toista pituutta."
  not-over-ten: "Pituuksien summa {sum} ei ylitä lukua {ten}.\nPidennä toista niistä."
  start-settled: "Annetuista pituuksista ensimmäinen on {first}, mutta ensimmäiseksi pituudeksi on annettu muu luku.\nJätä ensimmäinen pituus pois."
