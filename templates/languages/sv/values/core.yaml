level: {easy: [lätt], medium: [medel, medelsvår], hard: [svår]}
game: {packing: [Packspelet, packspel], capture: [Rutkampen, rutkamp]}
per: {pupil: [varje elev, elev], pair: [varje par, par], group: [varje bord, bord, grupp, bordsgrupp]}
theme: {color: [färg], ink-saving: [svartvit, svartvitt]}
rod-colors: {hungarian: [ungerska, ungersk], cuisenaire: [Cuisenaire]}
scoring: {standard: [vanlig, vanliga], beginner: [nybörjare, nybörjarpoäng]}
support:
  large: [stor text, stor, stor stil, storstil]
  capitals: [stora bokstäver, versaler]
  fewer: [färre uppgifter, färre]
flag: {"true": [ja, jo, sant], "false": [nej, falskt]}
none: {none: [ingen, inget, inga]}
unit: {in: [tum]}
