decimal-mark: ","
times: ·
break-after: ""  # färgernas namn är så korta att de inte behöver avstavas
millimetres: mm
name: Namn
names: Namn
game: {packing: Packspelet, capture: Rutkampen}
level: {easy: lätt, medium: medel, hard: svår}
layer: {lower: undre lagret, upper: övre lagret}
