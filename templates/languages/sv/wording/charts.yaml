grid:
  hexagon: Sexhörningens sida är {size}.
chart:
  title:
    hundred: Hundraruta
    numbers: Taltavla
    number-line: Tallinje
    ten-frames: Tiorutor
    fraction-wall: Bråktavla
    times-table: Multiplikationstabell
  prompt:
    hundred: Skriv talen som saknas.
    number-line: Skriv talen som saknas i rutorna.
    ten-frames: Skriv talet eller rita bollarna.
    fraction-wall: Skriv i varje tom del hur stor del av det hela den är.
    times-table: Multiplicera och skriv produkterna som saknas.
  whole: 1 hel = {length} cm
  counters: "{n} bollar"
  counters-one: "{n} boll"
  copy: Ark {n}
