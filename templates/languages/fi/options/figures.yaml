figure:
  label: Kuvio
  help: "Kuvio, jolla on muodon lisäksi muutakin."
  keys:
    shape: {label: Muoto, help: Piirros tai kuvion nimi.}
    title: {label: Nimi, help: "Tulostuu kuvion viereen. `{en: Boat, fi: Vene}` vaihtuu kielen mukaan."}
    color: {label: Väri, help: Kuvio väritetään sen vaalealla sävyllä.}
    details: {label: Yksityiskohdat, help: "Kevyet merkit, kuten `silmä 4.5 1.5`. Paikka on ruutuina oikealle ja alas. `[]` jättää valmiin kuvion omat pois."}
    mirror: {label: Peilaa, help: Vaihtaa vasemman ja oikean. Peilaus tehdään ennen kääntöä.}
    turn: {label: Käännä, help: Asteina myötäpäivään.}
set-file:
  label: Kuviosarja
  help: "Tiedosto, jossa on alustan kuviot."
  keys:
    version: {label: Tiedostomuoto, help: Tämän tiedoston muoto.}
    title: {label: Otsikko, help: Tulostuu alustaan.}
    figures: {label: Kuviot, help: Kuviot kirjainten järjestyksessä.}
