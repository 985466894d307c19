multiply-and-divide:
  title: Kerto- ja jakolasku
  help: Viisi tuntia kertotauluista, ositus- ja sisältöjaosta ja jakojäännöksestä, suunnitelma ja loppukoe.
  rectangles:
    title: Tulo suorakulmiona
    goal: Oppilas näkee tulon suorakulmiona, jonka tekijät voivat vaihtaa paikkaa.
    opening: Parit työntävät kuusi nelosta suorakulmioksi ja peittävät sen kuutosilla. Kirjoita 6 · 4 = 4 · 6. Kummin päin on helpompi laskea?
    ending: "Pakkauspeli: {class_kit}. Pelaajat laskevat heiton kertolaskuina väri kerrallaan."
    mistake: Ruudut lasketaan yksitellen. Paljasta sauva kerrallaan ja luetelkaa askelin.
    prompt: Mitä 24 ruudun suorakulmioita voit rakentaa samanlaisista sauvoista? Kirjoita kertolaskut.
    answer: "3 · 8, 4 · 6, 12 · 2 ja 24 · 1 kummin päin tahansa"
  split:
    title: Kertotaulut 6–9
    goal: Oppilas päättelee vaikean tulon kahdesta helposta.
    opening: "Rakentakaa seitsemästä kasista suorakulmio ja vetäkää se erilleen viiden sauvan jälkeen: 5 · 8 + 2 · 8. Parit keksivät oman tapansa jakaa 6 · 7 ja 9 · 6."
    ending: Kumpikin nostaa pussista kaksi sauvaa ja kertoo niiden pituudet. Suurempi tulo saa pisteen.
    mistake: "Lisätään väärä tekijä: laskusta 5 · 8 päästään laskuun 6 · 8 lisäämällä 6."
    prompt: Tiedät, että 10 · 7 = 70. Miten se auttaa laskuissa 9 · 7 ja 12 · 7?
    answer: "70 − 7 = 63 ja 70 + 14 = 84"
  share:
    title: Jaetaan tasan
    goal: Oppilas jakaa yhtä suuriin osiin ja tarkistaa kertomalla.
    opening: "Rakentakaa 24 kahdesta kympistä ja nelosesta. Mikä sauva jakaa sen kolmeen osaan? Arvatkaa ja kokeilkaa: 24 : 3 = 8, koska 3 · 8 = 24. Entä neljään tai kuuteen osaan?"
    ending: Toinen piilottaa samanlaisia sauvoja ja kertoo määrän ja summan. Pari nimeää sauvan.
    mistake: Osat eivät ole yhtä suuria, tai vastaukseksi tulee osien määrä.
    prompt: Kolme lasta jakaa kortit tasan, ja kukin saa 8. Montako kukin saisi, jos lapsia olisi neljä?
    answer: "24 : 4 = 6"
  left:
    title: Mitä jää yli?
    goal: Oppilas selvittää, montako kertaa pituus mahtuu ja mitä jää yli.
    opening: "Rakentakaa 20 ja asettakaa viereen nelosia: viisi mahtuu tasan. Kuutosia mahtuu kolme, ja 2 jää yli. Mitä kuutosilla voi jäädä yli? Miksi ei koskaan 6?"
    ending: Sano luku väliltä 20–50, heitä noppaa ja jaa silmäluvulla. Jakojäännös on pistemääräsi.
    mistake: Yli jätetään niin paljon, että vielä yksi sauva mahtuisi.
    prompt: Veneeseen mahtuu 4 lasta, ja soutamaan lähtee 26 lasta. Montako venettä tarvitaan? Miksi?
    answer: "7: kuusi tulee täyteen, ja 2 lasta tarvitsee vielä yhden"
  factors:
    title: Yksiväriset jonot
    goal: Oppilas etsii sauvat, joilla pituus menee tasan, ja kirjoittaa laskuperheen.
    opening: Parit rakentavat kaikki yksiväriset jonot, joiden pituus on 12, ja kirjoittavat jokaisesta kerto- ja jakolaskun. Sitten kokeillaan lukua 13. Mikä on toisin?
    ending: "Ruutuvaltaukset: {capture_kit}. Mistä heitoista saa monirivisen suorakulmion?"
    mistake: Etsintä loppuu ensimmäiseen sopivaan sauvaan. Kokeilkaa kaikki järjestyksessä.
    prompt: Etsi lyhin pituus, jonka voi tehdä sekä pelkistä kakkosista, pelkistä kolmosista että pelkistä viitosista.
    answer: "30"
  check:
    prompt: Järjestät 45 tuolia kuuden tuolin riveihin. Montako täyttä riviä tulee, ja montako tuolia jää yli?
    answer: "7 riviä, 3 jää yli"
