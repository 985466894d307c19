adding-to-twenty:
  title: Laskut lukuun 20 asti
  help: Viisi tuntia luvuista 11–19, tuplista ja kymmenylityksestä, suunnitelma ja loppukoe.
  teens:
    title: Kymppi ja ykköset
    goal: Oppilas näkee luvut 11–19 kymppinä ja ykkösinä.
    opening: Parit asettavat jonoon 14 ykköstä ja vaihtavat niistä kymmenen sauvaan 10. Sanotaan ”kymmenen ja neljä on neljätoista”. Anna lisää lukuja rakennettavaksi.
    ending: Toinen rakentaa luvun väliltä 11–19 ja näyttää sitä hetken. Pari kirjoittaa luvun.
    mistake: Neljätoista kirjoitetaan 41. Aseta kymppi vasemmalle ja kirjoita numerot sauvojen alle.
    prompt: Tee 15 kympistä ja kahdesta muusta sauvasta. Kirjoita lasku.
    answer: "10 + 1 + 4 tai 10 + 2 + 3"
  doubles:
    title: Tuplat ja puolet
    goal: Oppilas muistaa tuplat laskuun 10 + 10 asti ja löytää niiden avulla puolet.
    opening: "Asettakaa kaksi kuutosta jonoon ja mitatkaa se kympillä ja yhdellä muulla sauvalla. Käykää läpi kaikki tuplat. Kysy sitten: mistä kahdesta samasta tulee 14?"
    ending: Toinen nostaa pussista sauvan. Pari sanoo sen tuplan, ja se tarkistetaan sauvoilla.
    mistake: "Oppilas laskee 6 + 7 alusta asti. Rakenna viereen 6 + 6: eroa on vain yksi."
    prompt: Voiko kahdesta samanlaisesta sauvasta tulla 13? Miksi?
    answer: "Ei voi: 6 + 6 = 12 ja 7 + 7 = 14"
  nine:
    title: Lisää lukuun 9 tai 8
    goal: Oppilas lisää lukuun 9 tai 8 täydentämällä ensin kymmeneen.
    opening: "Asettakaa 9 ja 5 jonoon ja kymppi niiden alle. Vaihtakaa 5 kahteen sauvaan niin, että toinen päättyy kympin kohdalla: ”9 ja 1 on 10, ja 4 lisää on 14.” Sitten 8 + 5."
    ending: Aloitetaan luvusta 9 tai 8 ja heitetään noppaa. Lasku sanotaan kympin kautta. Suurempi saa pisteen.
    mistake: "Kymppi täytetään, ja sitten lisätään vielä koko luku: 9 + 5 saa vastauksen 15."
    prompt: Kumpi on enemmän, 9 + 6 vai 10 + 5? Rakenna molemmat.
    answer: Molemmat ovat 15
  over:
    title: Kympin yli
    goal: Oppilas laskee kaksi sauvaa yhteen kympin kautta, ensin välivaihein ja sitten ilman.
    opening: "Rakentakaa 7 + 5 kympin viereen. Paljonko 7 tarvitsee? Paljonko viitosesta jää? Rakentakaa sitten 4 + 8: kummasta sauvasta on helpompi aloittaa?"
    ending: "Pakkauspeli: {first_lesson}. Pelaajat laskevat heiton sauvat yhteen kympin kautta."
    mistake: Toinen luku hajotetaan väärin. Kerratkaa sen hajotelmat sauvoilla.
    prompt: Tee 13 kahdesta sauvasta. Etsi eri tapoja.
    answer: "10 + 3, 9 + 4, 8 + 5 ja 7 + 6"
  back:
    title: Takaisin kympin yli
    goal: Oppilas löytää lukujen eron kulkemalla ensin kymppiin ja siitä eteenpäin.
    opening: "Rakentakaa 13 sauvoista 10 ja 3 ja asettakaa alle 8. Täyttäkää aukko kahdella sauvalla: 2 kymppiin asti ja 3 sen jälkeen. Kirjoita 13 − 8 = 5."
    ending: Aloitetaan luvusta 20. Vuorotellen vähennetään 1, 2 tai 3. Nollaan päässyt voittaa.
    mistake: "Pienempi numero vähennetään suuremmasta: 13 − 8 saa vastauksen 15."
    prompt: Otan pois 7, ja jäljelle jää 8. Paljonko oli aluksi?
    answer: "15"
  check:
    prompt: Bussissa on 8 lasta. Kyytiin tulee 6 lisää. Montako lasta on nyt?
    answer: "14"
