fractions-and-decimals:
  title: Murto- ja desimaaliluvut
  help: Viisi tuntia laventamisesta, laskuista, kymmenes- ja sadasosista, suunnitelma ja loppukoe.
  equal:
    title: Lavenna ja supista
    goal: Oppilas laventaa ja supistaa murtoluvun ja näkee, että sen suuruus säilyy.
    opening: Rakentakaa nelosista 2/3 luvusta 12. Vaihtakaa joka nelonen kahteen kakkoseen ja sitten ykkösiin. Kirjoita 2/3 = 4/6 = 8/12. Mitä kummallekin luvulle tapahtuu?
    ending: "Pelaajat yliviivaavat murtolukutaulusta vuorotellen kaksi yhtä suurta lukua: {maths_paper}."
    mistake: Vain nimittäjä muutetaan, tai ylös ja alas lisätään sama luku.
    prompt: Kumpi on suurempi, 3/4 vai 5/6? Näytä se laventamalla.
    answer: "5/6, koska 10/12 > 9/12"
  over:
    title: Yli kokonaisen
    goal: Oppilas nimeää kokonaista pidemmän pituuden murtolukuna ja sekalukuna.
    opening: "Sauva 4 on kokonainen. Mitatkaa sauva 7 ykkösillä: se on 7/4 eli 1 ja 3/4. Parit nimeävät kaikki sauvat. Sitten kokonainen on sauva 3."
    ending: Kumpikin heittää kahdella nopalla osoittajan ja nimittäjän. Suurempi murtoluku saa pisteen.
    mistake: "Pidempää pidetään kokonaisena: 7/4 saa vastauksen 4/7."
    prompt: Etsi kolme murtolukua, jotka ovat suurempia kuin 2 mutta pienempiä kuin 3.
    answer: Esimerkiksi 5/2, 7/3 ja 9/4
  add:
    title: Erinimiset murtoluvut
    goal: Oppilas laskee yhteen ja vähentää muuttamalla osat ensin samankokoisiksi.
    opening: Kokonainen on 12. Asettakaa jonoon puolikas ja neljäsosa. Millä yhdellä värillä saa molemmat? Kirjoita 1/2 + 1/4 = 2/4 + 1/4. Parit kokeilevat 1/3 + 1/6 ja 1/2 + 1/3.
    ending: Kokonainen on 12. Nosta pussista sauvoja 1, 2, 3, 4 ja 6 ja laske ne yhteen murtolukuina. Lopeta ennen kuin ylität luvun 1.
    mistake: "Osoittajat ja nimittäjät lasketaan yhteen: 1/2 + 1/4 saa vastauksen 2/6, joka on alle puolet."
    prompt: Etsi kolme eri murtolukua, joiden osoittaja on 1 ja summa 1.
    answer: "1/2 + 1/3 + 1/6"
  tenths:
    title: Kymmenesosat
    goal: Oppilas kirjoittaa kymmenesosat murtolukuna ja desimaalilukuna.
    opening: "Sauva 10 on kokonainen. Nimetkää joka sauva molemmilla tavoilla: 3/10 = 0,3. Asettakaa 7 ja 5 jonoon ja mitatkaa se kympillä: 1,2. Mikä sauva on puolikas?"
    ending: Heitä noppaa, lisää niin monta kymmenesosaa ja sano summa. Ensimmäisenä yli luvun 3 voittaa.
    mistake: Kaksitoista kymmenesosaa kirjoitetaan 0,12.
    prompt: "Järjestä pienimmästä suurimpaan: 0,7; 1/2; 4/5; 0,4 ja 3/5."
    answer: "0,4 < 1/2 < 3/5 < 0,7 < 4/5"
  hundredths:
    title: Sadasosat
    goal: Oppilas kirjoittaa sadasosat desimaalilukuna ja erottaa ne kymmenesosista.
    opening: Kymmenen kympin neliö on kokonainen. Mikä kymppi nyt on, entä ykkönen? Rakentakaa 0,3 ja 0,03 ja 0,25. Mikä on eniten?
    ending: "Ruutuvaltaukset: {capture_kit}. Pelaajat sanovat osuutensa koko ruudukosta desimaalilukuna."
    mistake: Lukua 0,25 pidetään suurempana kuin 0,3, tai viisi sadasosaa kirjoitetaan 0,5.
    prompt: Kirjoita kolme lukua, jotka ovat lukujen 0,4 ja 0,5 välissä. Mikä luku on tasan puolivälissä?
    answer: Esimerkiksi 0,41; 0,43 ja 0,48. Puolivälissä on 0,45.
  check:
    prompt: Yhteen pulloon mahtuu 3/4 litraa ja toiseen 0,7 litraa. Kumpaan mahtuu enemmän, ja kuinka paljon?
    answer: Ensimmäiseen, 0,05 l
