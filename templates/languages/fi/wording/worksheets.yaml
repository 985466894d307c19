task:
  title: Tehtävämoniste
  key: Vastaukset
  key-note: Monisteen tunnus on sen oikeassa alakulmassa.
  version: Versio {n}
  example: Malli
  points: "{n} pistettä"
  points-one: "{n} piste"
  squares: "{n} ruutua"
  squares-one: "{n} ruutu"
  rods: "{n} sauvaa"
  rods-one: "{n} sauva"
  left-over: "Jäi yli:"
  unit: {length: cm, area: cm², volume: cm³}
  scoring: "Pisteet: Täydestä kuviosta (1 tai 2 kerrosta) saat {base} pistettä ja lisäksi pinta-alan verran. Jos jää tyhjää, aloita luvusta {base} ja vähennä 1 jokaisesta tyhjästä ruudusta. Jos sauvoja jää yli, laske vain ne: jokainen yli jäänyt ruutu on {penalty} pistettä."
  scoring-all-in: "Pisteet: Täydestä kuviosta (1 tai 2 kerrosta) saat {base} pistettä ja lisäksi pinta-alan verran. Jos jää tyhjää, aloita luvusta {base} ja vähennä 1 jokaisesta tyhjästä ruudusta."
  cards:
    title: Tehtäväkortit
    answer: Vastaus
    printing: Tulosta kaksipuolisena, kääntö pitkän reunan ympäri. Leikkaa etupuolelta.
  date: Pvm
  everyone: Kaikki
  solved: Ratkaisut
  own-grade: "{n}. lk"
  two-subjects: "{first} ja {second}"
  subject:
    number: luvut
    multiplying: kertolasku
    fractions: murtoluvut
    algebra: säännöt
    geometry: kuviot
    data: päättely
    packing: pakkauspeli
    capture: ruutuvaltaukset
    own: tehtäviä
