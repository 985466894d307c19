first-fractions:
  title: Murtoluvut tutuiksi
  help: Viisi tuntia yhdestä osasta samannimisten murtolukujen laskuihin, suunnitelma ja loppukoe.
  part:
    title: Yksi osa
    goal: Oppilas nimeää yhden yhtä suurista osista ja näkee, että nimi riippuu kokonaisesta.
    opening: "Sauva 6 on yksi kokonainen. Parit rakentavat sen yksivärisinä jonoina ja nimeävät sauvat: puolikas, kolmasosa, kuudesosa. Nyt kokonainen on 9: mikä sauva 3 on?"
    ending: Toinen näyttää sauvaa ja sanoo ”tämä on kolmasosa”. Pari rakentaa kokonaisen.
    mistake: Oppilas luulee, että 1/6 on enemmän kuin 1/3, koska 6 on enemmän kuin 3.
    prompt: Sauva 2 on yhdestä sauvasta 1/2, toisesta 1/3 ja kolmannesta 1/5. Mitkä sauvat ne ovat?
    answer: "4, 6 ja 10"
  parts:
    title: Monta osaa
    goal: "Oppilas lukee ja kirjoittaa murtoluvun: nimittäjä nimeää osat, osoittaja laskee ne."
    opening: "Sauva 8 on kokonainen. Asettakaa sen alle kakkosia yksitellen ja luetelkaa: yksi neljäsosa, kaksi neljäsosaa… Mikä yksi sauva on 3/4? Paljonko on 4/4?"
    ending: Toinen sanoo murto-osan sauvasta 10 tai 8. Pari etsii sauvan ja todistaa sen osilla.
    mistake: "Osaa verrataan loppuun eikä kokonaiseen: 3/5 saa vastauksen 3/2."
    prompt: Sauva 6 on 2/3 kokonaisesta. Kuinka pitkä kokonainen on? Mistä tiedät?
    answer: "9, koska yksi kolmasosa on 3"
  of:
    title: Osa luvusta
    goal: "Oppilas ottaa osan luvusta: ensin jaetaan yhdeksi osaksi, sitten kerrotaan."
    opening: Rakentakaa 12. Mikä sauva jakaa sen neljään osaan? Siis 1/4 luvusta 12 on 3. Kuinka pitkä on 3/4? Parit etsivät 2/3 ja 5/6 luvusta 12.
    ending: "Ruutuvaltaukset: {capture_kit}. Pysähtykää välillä: onko omasta puolesta täynnä 1/2? Entä 3/4?"
    mistake: Jaetaan osoittajalla, tai lasku jää yhteen osaan.
    prompt: Kumpi on enemmän, 2/3 luvusta 18 vai 3/4 luvusta 16?
    answer: Molemmat ovat 12
  equal:
    title: Yhtä suuret murtoluvut
    goal: Oppilas löytää yhtä suuret murtoluvut murtolukutaulusta.
    opening: Rakentakaa luvun 12 alle rivit kuutosista, nelosista, kolmosista, kakkosista ja ykkösistä. Asettakaa viivain keskelle ja lukekaa puolikkaan kaikki nimet. Sama kohdassa 2/3.
    ending: "Toinen osoittaa murtolukutaulusta luvun, ja pari etsii yhtä suuren: {maths_paper}."
    mistake: "Ylös ja alas lisätään sama luku: luvusta 1/2 tulee 2/3."
    prompt: Kirjoita kolme murtolukua, jotka ovat yhtä suuria kuin 1/3. Mitä yhteistä niillä on?
    answer: Esimerkiksi 2/6, 3/9 ja 4/12. Nimittäjä on 3 kertaa osoittaja.
  add:
    title: Lisätään ja vähennetään
    goal: Oppilas laskee samannimisten murtolukujen yhteen- ja vähennyslaskuja.
    opening: "Sauva 8 on kokonainen, joten ykkönen on kahdeksasosa. Asettakaa alle 3 ja 2: ”kolme ja kaksi kahdeksasosaa on viisi kahdeksasosaa.” Paljonko kokonaisesta puuttuu?"
    ending: Sauva 10 on 1. Heitä noppaa ja lisää niin monta kymmenesosaa. Kuka saa ensin tasan 2?
    mistake: "Myös nimittäjät lasketaan yhteen: 3/8 + 2/8 saa vastauksen 5/16."
    prompt: Kolmen eri murtoluvun nimittäjä on 8 ja summa 1. Mitkä ne voivat olla?
    answer: "1/8 + 2/8 + 5/8 tai 1/8 + 3/8 + 4/8"
  check:
    prompt: Luokassa on 24 oppilasta, ja heistä 3/4 kävelee kouluun. Kuinka moni ei kävele?
    answer: "6"
