grid:
  hexagon: Kuusikulmion sivu {size}.
chart:
  title:
    hundred: Satataulu
    numbers: Lukutaulu
    number-line: Lukusuora
    ten-frames: Kymppiruudukot
    fraction-wall: Murtolukutaulu
    times-table: Kertotaulu
  prompt:
    hundred: Kirjoita puuttuvat luvut.
    number-line: Kirjoita puuttuvat luvut ruutuihin.
    ten-frames: Kirjoita luku tai piirrä pallot.
    fraction-wall: Kirjoita jokaiseen tyhjään osaan, mikä osa kokonaisesta se on.
    times-table: Kerro ja kirjoita puuttuvat tulot.
  whole: 1 kokonainen = {length} cm
  counters: "{n} palloa"
  counters-one: "{n} pallo"
  copy: Arkki {n}
