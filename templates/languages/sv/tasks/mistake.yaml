name: [hitta felet, fel]
wording:
  prompt: Poängen är felräknade. Hitta felet och rätta det.
  caption: Rätt poäng
  why:
    both-layers: Arean räknas bara en gång, också med två lager.
    perimeter: Omkretsen adderades i stället för arean.
    rods-for-area: Antalet stavar adderades i stället för arean.
    area-miscounted: Arean var felräknad.
    added: De tomma rutorna adderades fast de ska subtraheras.
    lower-layer-only: De tomma rutorna i övre lagret glömdes bort.
    empty-doubled: En tom ruta kostar bara en poäng.
    whites-as-empty: De vita stavarna räknades som tomma rutor.
    from-area: De tomma rutorna subtraherades från arean.
    empty-miscounted: De tomma rutorna var felräknade.
    rods-for-volume: Det är längden som blev över som räknas, inte antalet stavar.
    base-too: När stavar blir över får man inga pluspoäng.
    empty-too: När stavar blir över räknas inte de tomma rutorna.
    left-miscounted: Längden som blev över var felräknad.
    left-forgotten: Stavarna som blev över glömdes bort.
    left-doubled: Stavarna som blev över subtraherades två gånger.
    other: Poängen var felräknade.
keys:
  claim:
    label: Felaktiga poäng
    help: "Det som packningen påstås ge."
  mistake:
    label: Fel
    help: "Hur de felaktiga poängen uppstod."
problems:
  claim-is-right: "Packningen ger faktiskt {points}, så det finns inget fel att hitta.\nAnge andra poäng, eller lämna dem tomma."
  no-such-mistake: "Det felet kan inte göras med den här packningen.\nVälj ett annat fel, eller lämna det tomt."
