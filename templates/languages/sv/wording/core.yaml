decimal-mark: ","
times: ·
break-after: ljus mörk  # en smal kolumn får avstava färgens namn efter de här
name: Namn
names: Namn
game: {packing: Packspelet, capture: Rutkampen}
level: {easy: lätt, medium: medel, hard: svår}
layer: {lower: undre lagret, upper: övre lagret}
