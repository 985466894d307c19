decimal-mark: ","
times: ·
break-after: vaalean  # kapeassa sarakkeessa värin nimen saa tavuttaa tämän jälkeen
name: Nimi
names: Nimet
game: {packing: Pakkauspeli, capture: Ruutuvaltaukset}
level: {easy: helppo, medium: keskitaso, hard: vaikea}
layer: {lower: alakerros, upper: yläkerros}
