first-times-tables:
  title: Ensimmäiset kertotaulut
  help: Viisi tuntia samanlaisista sauvoista kertotauluihin 2, 3, 4, 5 ja 10, suunnitelma ja loppukoe.
  equal:
    title: Samanlaiset sauvat
    goal: Oppilas kirjoittaa samanlaisten sauvojen jonon yhteen- ja kertolaskuna.
    opening: "Parit asettavat jonoon kolme nelosta ja mittaavat sen. Kirjoita 4 + 4 + 4 ja sitten 3 · 4. Näytä jono 4, 4, 3: miksi siitä ei tule kertolaskua?"
    ending: Noppa kertoo, montako sauvaa saa ottaa, joko kakkosia tai kolmosia. Pidempi jono saa pisteen.
    mistake: "Luvut lasketaan yhteen: 3 · 4 saa vastauksen 7. Kysy: montako sauvaa, ja kuinka pitkiä?"
    prompt: Tee 12 samanlaisista sauvoista. Kirjoita kertolaskut.
    answer: "12 · 1, 6 · 2, 4 · 3, 3 · 4 ja 2 · 6"
  two:
    title: Kakkoset ja puolet
    goal: Oppilas osaa kahden kertotaulun ja puolittaa parillisia lukuja.
    opening: "Asettakaa kakkosia yksitellen kahden kympin viereen ja luetelkaa: 2, 4, 6… Näytä, että seitsemän kakkosta on yhtä pitkä kuin kaksi seiskaa. Mikä on puolet luvusta 14?"
    ending: Toinen sanoo luvun, enintään 20. Pari kertoo, saako sen kakkosista, ja rakentaa sen.
    mistake: "Oppilas laskee sauvat eikä niiden pituutta: kuusi kakkosta saa vastauksen 6."
    prompt: Mitä lukuja väliltä 10–20 et voi tehdä kakkosista?
    answer: "11, 13, 15, 17 ja 19"
  five:
    title: Viitoset ja kympit
    goal: Oppilas osaa viiden ja kymmenen kertotaulut ja näkee niiden yhteyden.
    opening: Ottakaa neljä kymppiä ja peittäkää ne viitosilla. Montako viitosta tarvitaan? Luetelkaa viiden ja kymmenen välein. Mihin numeroihin luvut päättyvät?
    ending: Heitä noppaa ja ota niin monta viitosta tai kymppiä. Kuka pääsee neljällä heitolla lähimmäs sataa?
    mistake: Viitosten laskeminen sekoaa. Pankaa ne pareiksi, sillä joka pari on kymppi.
    prompt: Montako viitosta tarvitaan 7 kymppiin? Mistä tiedät?
    answer: "14, koska joka kymppi on kaksi viitosta"
  three:
    title: Kolmoset ja neloset
    goal: Oppilas rakentaa kertotaulut 3 ja 4 suorakulmioina ja kääntää kertolaskun.
    opening: "Työntäkää viisi kolmosta suorakulmioksi. Peittäkää se viitosilla: montako tarvitaan? Kirjoita 5 · 3 = 3 · 5. Lisätkää yksi kolmonen: paljonko on 6 · 3?"
    ending: "Pakkauspeli: {first_lesson}. Pelaajat sanovat heiton jokaisen värin kertolaskuna."
    mistake: Kertotaulu luetellaan aina alusta. Jatkakaa tutusta laskusta, kuten 5 · 4.
    prompt: Mitkä lukua 30 pienemmät luvut voi tehdä sekä pelkistä kolmosista että pelkistä nelosista?
    answer: "12 ja 24"
  fit:
    title: Montako mahtuu?
    goal: "Oppilas käyttää kertotaulua takaperin: montako sauvaa, tai mikä sauva?"
    opening: "Rakentakaa 15. Montako viitosta siihen menee? Kysy toisin päin: mikä sauva jakaa sen viiteen yhtä suureen osaan? Kirjoita molemmat kertolaskuina, joissa on aukko."
    ending: Toinen piilottaa samanlaisia sauvoja ja kertoo sauvan ja summan. Pari sanoo, montako niitä on.
    mistake: Vastaukseksi tulee sauvan pituus, vaikka kysytään sauvojen määrää.
    prompt: Lapset jakavat 20 kuulaa tasan. Montako lasta voi olla?
    answer: "2, 4, 5, 10 tai 20"
  check:
    prompt: Pöytiä on 6, ja jokaisessa istuu 4 lasta. Montako lasta on yhteensä?
    answer: "24"
