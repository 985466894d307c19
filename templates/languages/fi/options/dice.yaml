die:
  label: Noppa
  help: Oma noppa.
  keys:
    faces:
      label: Tahkot
      help: "Lukuja, sanoja tai kuvatiedostoja (PNG, JPEG, SVG): 4, 6, 8, 10, 12 tai 20 kappaletta, onnenpyörään 2–24. Ensimmäinen tulee viimeistä vastapäätä. `d12` tarkoittaa lukuja 1–12."
    name: {label: Nimi, help: Tulostuu nopan viereen.}
    color: {label: Väri, help: Tahkojen väri.}
setup:
  keys:
    columns: {label: Leveys ruutuina, help: Montako ruutua leveä kummankin pelaajan puoli on.}
    rows: {label: Korkeus ruutuina, help: Montako ruutua on kotiriviltä keskiviivalle.}
    mode:
      label: Voittotapa
      help: "Miten peli voitetaan. Jos et valitse, pelipohjaan tulee rastitettavat ruudut, ja tarkistimen oletus on ”Varo umpikujaa”."
    exact-rule:
      label: Jos ylitys ei mahdu
      help: "Sääntö, jota noudatetaan voittotavassa ”Ylitys, jos mahtuu”, kun viimeinen palikka ei mahdu keskiviivan yli."
    dice:
      label: Nopat
      help: "Mitkä tahansa kaksi noppaa tai onnenpyörää, joissa on lukuja 0–24, esimerkiksi `d8, d12`. Taiteltavat nopat, säännöt, todennäköisyydet ja tarkistin seuraavat niitä."
dice:
  label: Nopat
  help: Taiteltavat nopat, tarrat tyhjiin noppiin tai onnenpyörät.
  keys:
    dice:
      label: Mitkä nopat
      help: Pakkauspelin viisi noppaa, tavallinen noppa, ruutuvaltausten pelipohjien nopat tai omat nopat. Erikoisnopat ovat pelipohjien nopat ilman tavallisia.
    style:
      label: Tekotapa
      help: Leikattava ja taiteltava noppa, tarrat tyhjään noppaan tai onnenpyörä. Nopein on onnenpyörä, johon riittävät kynä ja klemmari.
    size:
      label: Koko
      help: Pisimmän särmän pituus. Onnenpyörässä matka keskeltä reunaan, ja ellet anna sitä, niin suuri kuin mahtuu.
    split:
      label: Tulosta iso kuutio osina
      help: Paperille liian suuri kuutio tulostuu kahtena, kolmena tai kuutena osana, jotka liimataan yhteen.
    marks:
      label: Silmät vai numerot
      help: Oletuksena silmät kuutiossa, jossa on lukuja 0–6, ja muuten numerot. Silmiä voi olla enintään yhdeksän.
rods:
  label: Paperiset värisauvat
  help: Leikattavat värisauvat luokalle, jolla ei ole oikeita.
  keys:
    lengths:
      label: Mitkä sauvat
      help: Pakkauspelin viisi väriä, joita riittää mihin tahansa heittoon, tai kaikki kymmenen väriä.
    cell: {label: Sauvan leveys, help: Käytä samaa kokoa kuin alustojen ruuduissa.}
    sets: {label: Sarjoja, help: Monenko pelaajan sauvat tulevat yhteen kappaleeseen. A4-arkille mahtuu kolme pelin sarjaa.}
ready:
  dice: {label: Nopat, help: Pakkauspelin viisi noppaa leikattaviksi ja taiteltaviksi.}
  spinners: {label: Onnenpyörät, help: Pakkauspelin viisi noppaa yhdellä sivulla. Mitään ei tarvitse leikata eikä liimata.}
  many-sided-dice: {label: Monitahoiset nopat, help: "Nopat, joissa on 4, 8, 10, 12 ja 20 tahkoa."}
  big-die: {label: Iso noppa, help: Kuudesta osasta koottava 15 cm:n kuutio koko luokan nähtäväksi.}
  rods: {label: Paperiset värisauvat, help: Leikattavat värisauvat.}
