tournament:
  title: Turnaus
  match: "peli {game}, pöytä {table}"
  seating:
    title: "{title}: pöydät"
    packing: Katso, missä pöydässä pelaat. Ota alustasi mukaan.
    capture: Katso, missä pöydässä pelaat.
    alone: Jos olet pöydässä yksin, pelaat opettajaa vastaan.
    no-repeats: Kukaan ei kohtaa samaa vastustajaa kahdesti.
    repeats: Osa pelaajista kohtaa toisensa uudelleen.
  chart:
    title: "{title}: tulokset"
    packing: Kunkin pelin pisteet. Suurin summa voittaa.
    capture: Kunkin pelin voitot. Suurin summa voittaa.
  diploma:
    title: Kunniakirja
    packing: Pakkauspelin turnaus
    capture: Ruutuvaltausten turnaus
    place-1: voitti turnauksen
    place-2: sijoittui toiseksi
    place-3: sijoittui kolmanneksi
    took-part: pelasi hienosti ja reilusti
    packing-total: "{n} pistettä"
    packing-total-one: "{n} piste"
    capture-total: "{n} voittoa"
    capture-total-one: "{n} voitto"
    date: Paikka ja aika
    teacher: Opettaja
