name: [heittojen kirjanpito, kirjanpito]
wording:
  prompt: Heitä molempia noppia {n} kertaa ja pidä summista tukkimiehen kirjanpitoa. Laske sitten, montako kertaa kukin summa on yhteenlaskutaulussa.
  prompt-fill: Heitä molempia noppia {n} kertaa ja pidä summista tukkimiehen kirjanpitoa. Täytä sitten yhteenlaskutaulu ja laske, montako kertaa kukin summa on siinä.
  prompt-no-table: Heitä molempia noppia {n} kertaa ja pidä summista tukkimiehen kirjanpitoa. Päättele sitten, monellako tavalla kunkin summan voi saada.
  sum: Summa
  marks: Viivat
  count: Sain
  theory: Odotettu määrä
  ways: Tapoja
  compare: Mikä summa poikkeaa odotetusta eniten ja kuinka paljon?
  compare-commonest: Minkä summan sait useimmin? Minkä summan voi saada useimmalla tavalla?
  answer: Odotettu määrä
  working: Oppilaan omista määristä tulee yhteensä {n}.
  in-all: "{n} heittoa"
keys:
  dice:
    label: Nopat
    help: "Kummankin nopan silmäluvut. Oletuksena Ruutuvaltausten nopat."
