decimal-mark: ","
times: ·
break-after: vaalean tumman  # kapeassa sarakkeessa värin nimen saa tavuttaa näiden jälkeen
millimetres: mm
name: Nimi
names: Nimet
game: {packing: Pakkauspeli, capture: Ruutuvaltaukset}
level: {easy: helppo, medium: keskitaso, hard: vaikea}
layer: {lower: alakerros, upper: yläkerros}
