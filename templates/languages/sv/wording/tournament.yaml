tournament:
  title: Turnering
  match: "spel {game}, bord {table}"
  seating:
    title: "{title}: borden"
    packing: Se vid vilket bord du spelar. Ta med din spelplan.
    capture: Se vid vilket bord du spelar.
    alone: Den som är ensam vid ett bord spelar mot läraren.
    no-repeats: Ingen möter samma motståndare två gånger.
    repeats: Några spelare möts mer än en gång.
  chart:
    title: "{title}: resultat"
    packing: Poängen i varje spel. Högsta summan vinner.
    capture: Vinsterna i varje spel. Högsta summan vinner.
  diploma:
    title: Diplom
    packing: Turnering i Packspelet
    capture: Turnering i Rutkampen
    place-1: kom på första plats
    place-2: kom på andra plats
    place-3: kom på tredje plats
    took-part: spelade bra och rättvist
    packing-total: "{n} poäng"
    capture-total: "{n} vinster"
    capture-total-one: "{n} vinst"
    date: Ort och datum
    teacher: Lärare
