# Sivun kehys, ruutupaperi, muuntotaulukko, säännöt, ruutuvaltausten pelipohja ja opettajan sivu.
scale-check: "Palkit ovat keltaisen sauvan mittaisia: 5 cm. Tulosta koossa 100 %."
scale-check-plain: "Kumpikin palkki on 5 cm. Tulosta koossa 100 %."
units: mm cm dm m km  # nämä kirjoitetaan pienellä myös suuraakkossivulla
grid:
  title: Ruutupaperi
  cell: Ruutu {size}.
  triangle: Kolmion sivu {size}.
conversion:
  title: Pelaa yhdellä nopalla
  lead: Heitä tavallista noppaa kerran jokaista väriä kohti. Etsi silmäluku ylhäältä. Värin riviltä näet, montako sauvaa otat.
  corner: Heität
  example: "Esimerkki: vuorossa on {color}, ja silmäluku on {throw}. Ota {n} sauvaa."
  example-one: "Esimerkki: vuorossa on {color}, ja silmäluku on {throw}. Ota {n} sauva."

rules:
  goal: Tavoite
  packing:
    title: Pakkauspelin säännöt
    goal: Täytä kuvio sauvoilla mahdollisimman tarkasti.
    intro: "{players}. Jokaisella on oma alusta ja kynä."
    players: "{n} pelaajaa"
    players-one: "{n} pelaaja"
    players-up-to: 2–{n} pelaajaa
    round: Kierros
    step-title: {throw: Heitä, take: Ota sauvat, pack: Pakkaa, ready: Lopeta, score: Merkitse pisteet}
    step:
      start: Arpokaa aloittaja nopalla. Vuoro ja aloittaja vaihtuvat myötäpäivään.
      throw: Heitä vuorollasi kaikki nopat.
      take: Noppa kertoo, montako sen väristä saat.
      pack: Valitse vapaa kuvio. Älä ylitä sen reunaa.
      ready: Kuviota saa vaihtaa, kunnes viimeinen heittäjä sanoo ”Valmis!” Hän lopettaa, muut tekevät kuvionsa loppuun. Jos et ole valinnut kuviota, hän laskee kymmeneen ja valitsee puolestasi.
      score: Kirjoita ne laatikkoon. Kuvio on nyt käytetty.
    ready: Valmis!
    points: Pisteet
    area: Pinta-ala on kuvion ruutujen määrä.
    full: {when: Kaikki mahtui tasan, rule: "{base} plus pinta-ala"}
    empty: {when: Ruutuja jäi tyhjäksi, rule: "{base} miinus tyhjät ruudut"}
    left: {when: Sauvoja jäi yli, rule: "Vain miinusta: {penalty} kertaa niiden pituus"}
    layers:
      heading: "Yksi vai kaksi kerrosta? Saat valita."
      single: {when: Yksi kerros, rule: "Sauvat, jotka eivät mahdu, jäävät yli."}
      double: {when: Kaksi kerrosta, rule: Laske kummankin tyhjät ruudut.}
    # Edellisten tilalla, kun käytössä on tämä pisteytys.
    beginner:
      step: {pack: Pysy kuvion sisällä. Älä pinoa.}
      area: "Aloita {base} pisteestä. Saat aina vähintään 0."
      result: "{n} pistettä"
      result-one: "{n} piste"
      full: {rule: Joka ruudusta saat pisteen lisää.}
      empty: {rule: "Joka tyhjä ruutu vie pisteen."}
      left: {rule: Joka yli jäänyt ruutu vie pisteen.}
    # Edellisten tilalla luokilla 1–2 ja aloittelijan pisteytyksessä.
    short:
      goal: Täytä kuvio sauvoilla.
      intro: "{players}."
      step:
        start: Heittäkää vuorotellen.
        throw: Heitä kaikki nopat.
        take: Nopat kertovat määrän.
        pack: Pysy yhden kuvion sisällä.
        ready: Viimeinen heittäjä sanoo näin, kun on pakannut sauvansa. Muut pakkaavat loppuun.
        score: Kuvio on nyt käytetty.
      area: ""
      full: {when: Tasan täynnä, rule: "{base} ja kuvion ruudut"}
      empty: {when: Jäi tyhjää, rule: "Vähennä tyhjät luvusta {base}."}
      left: {when: Sauvoja jäi yli, rule: "Miinus {penalty} joka ruudusta"}
      layers:
        single: {rule: ""}
        double: {rule: Laske molempien tyhjät.}
    remember: Sääntöjen tulkinnat  # tulkintojen otsikko opettajan sivulla
    note:
      end: Pelatkaa {n} kierrosta. Eniten pisteitä saanut voittaa.
      end-one: Eniten pisteitä saanut voittaa.
      # Nämä ovat opettajan sivulla.
      flat: Sauvat ovat lappeellaan ruutujen suuntaisesti. Ylempi sauva saa olla tyhjän päällä.
      bridge: Jo yksi sauva päällä tekee toisen kerroksen. Silloin lasketaan molempien tyhjät ruudut.
      layers: Pelaaja voi halutessaan tyytyä yhteen kerrokseen ja ottaa lopuista sauvoista miinuspisteet.
      hold-back: Sauvaa ei saa jättää pois, jos se mahtuu käytettyihin kerroksiin.
      holes: Kuviossa oleva aukko ei kuulu kuvioon. Alustalla on kuvio joka kierrokselle.
      tie: Tasapisteillä voitto jaetaan.
  capture:
    title: Ruutuvaltausten säännöt
    goal:
      exact: Täytä oma puolesi ensimmäisenä ja tasan.
      overshoot: Täytä oma puolesi ensimmäisenä.
      territory: Ylitä keskiviiva ensin ja valtaa eniten ruutuja.
      any: Täytä oma puolesi ensimmäisenä. Aluevaltauksessa valtaa eniten ruutuja.
    intro: 2 pelaajaa, kaksi noppaa ja eriväriset kynät.
    setting: Ennen peliä
    halves: Istukaa vastakkain. Lähempi puoli on omasi.
    turn: Omalla vuorollasi
    dots: Kuvissa uusi palikka on pilkullinen.
    step-title: {throw: Heitä, draw: Piirrä palikka}
    step:
      throw: Laske silmäluvut yhteen.
      draw: Väritä tai rajaa yhtä monta ruutua.
      touch: Jatka omien ruutujen sivusta, kulmasta tai kotiriviltä.
      touch-edge: Liitä palikka sivustaan omiin ruutuihisi tai aloita taas kotiriviltä.
      pass: Palikan muoto on vapaa, kunhan ruudut ovat sivuistaan kiinni. Vuoron saa jättää väliin vain, jos palikka ei mahdu mihinkään.
      zero: Jos heität 0, vuoro vaihtuu.
    not-allowed: Ei näin
    picture:
      home: Aloita alhaalta kotiriviltä.
      touch: Jatka
      loose: Palikka ei saa olla irrallaan.
      pieces: Palikka ei saa olla osina.
      own-half: oma puoli
      other-half: toisen puoli
    agree: Sopikaa yksi voittotapa
    no-room: Ei mahdu
    winning: Näin voitat
    aim:
      exact: Täytä oma puolesi tasan. Pysy omalla puolellasi. Jos heitto on huti, palikka jää piirtämättä.
      fallback: Jos ylitykselle ei ole tilaa, pitää osua tasan. Jos heitto on huti, palikka jää piirtämättä.
      overshoot: Täytä oma puolesi. Vain viimeinen palikka saa ylittää keskiviivan.
      territory: Ylitä keskiviiva ensin ja valtaa eniten ruutuja.
    territory-end: Peli päättyy, kun tilaa ei löydy.
    last-roll:
      filled: Tasan
      too-big: "Huti: liikaa"
      stranding: "Huti: umpikuja"
      example: Vapaana {n}, heität {roll}.
    miss-example: "Vapaana {free}, heität {throw}. Lukua {rest} ei voi saada."
    miss: Heitto on liikaa, jos vapaita ruutuja on vähemmän. Se vie umpikujaan, jos jäljelle jääviä ruutuja ei voi täyttää millään heitoilla. Molemmat ovat huteja, ja silloin palikka jää piirtämättä.
    fate: {win: Voitat, skip: Vuoro vaihtuu, lose: Häviät}
    variant:
      overshoot: "Vapaana {n}, heität {roll}: voitat."
      overshoot-if-room: Palikan pitää mahtua yhtenäisenä. Muuten pätee sääntö {exact}.
      territory: Ylitä, milloin haluat. Omaa puolta ei tarvitse täyttää ensin.
      territory-chain: Liitä palikka sivustaan ketjuusi. Jos tie on tukossa, jatka muualta tai kotiriviltä.
    short:
      intro: 2 pelaajaa.
      halves: Istukaa vastakkain.
      dots: ""
      step:
        throw: Laske nopat yhteen.
        draw: Väritä tai rajaa yhtä monta.
        touch: Kosketa omia ruutuja.
        touch-edge: Liitä sivustaan omiin ruutuihin.
        pass: Jos tilaa ei ole, vuoro vaihtuu.
      miss-example: "Vapaana {free}, heität {throw}."
      picture:
        home: Aloita kotiriviltä.
        loose: Ei irrallaan.
        pieces: Ei osina.
      aim:
        exact: Täytä oma puoli. Älä ylitä viivaa.
        overshoot: Viimeinen palikka saa ylittää viivan.
        territory: Ylitä ensin ja valtaa eniten.
      territory-end: Pelatkaa, kunnes tila loppuu.
      last-roll: {too-big: Liikaa, stranding: Umpikuja}
      variant:
        territory: Ylitä, milloin haluat.
        territory-chain: Liitä sivustaan ketjuusi.

# Voittotavan nimi (name) on yksinään. Muunnelman nimi (variant) on perinteisen nimen alla.
mode:
  family:
    exact: {name: Tasan osuminen}
    overshoot: {name: Ylitys sallittu}
    territory: {name: Aluevaltaus}
  exact-skip:
    name: Tasan osuminen
    variant: Hudista vuoro vaihtuu
    rule: Voitat, kun täytät oman puolesi tasan. Pysy omalla puolellasi. Jos heität liikaa tai umpikujaan, vuoro vaihtuu.
  exact-lose:
    name: Hudista häviät
    rule: Voitat, kun täytät oman puolesi tasan. Pysy omalla puolellasi. Jos heität liikaa tai umpikujaan, häviät.
  exact-stranded:
    name: Varo umpikujaa
    rule: Voitat, kun täytät oman puolesi tasan. Pysy omalla puolellasi. Jos heität liikaa, vuoro vaihtuu. Umpikujasta häviät.
  overshoot:
    name: Ylitys sallittu
    variant: Aina
    rule: Voitat, kun täytät oman puolesi. Viimeinen palikka saa ylittää keskiviivan.
  overshoot-if-room:
    name: Ylitys, jos mahtuu
    variant: Jos mahtuu
    rule: Voitat, kun täytät oman puolesi. Viimeinen palikka saa ylittää keskiviivan, jos se mahtuu yhtenäisenä. Muuten pätee {exact}.
  territory:
    name: Aluevaltaus
    variant: Perusversio
    rule: Ylitä keskiviiva ensin ja valtaa eniten ruutuja. Pelatkaa, kunnes kumpikaan ei löydä tilaa.
  territory-chain:
    name: Strateginen aluevaltaus
    variant: Strateginen versio
    rule: Ylitä keskiviiva ensin ja valtaa eniten ruutuja. Liitä palikka sivustaan ketjuusi tai aloita taas kotiriviltä.

capture:
  title: Pelipohja {number}
  named-title: "Pelipohja {number}: {title}"
  player-1: Pelaaja 1
  player-2: Pelaaja 2
  home-row: kotirivi
  tick: Rastita voittotapa
  throw: Heitto
  free: Vapaana
  taken: Vallattu
  log:
    rolls: Merkitse jokainen heitto taulukkoosi.
    free: Merkitse heitto ja se, montako ruutua jää vapaaksi.
    taken: Merkitse heitto ja se, montako ruutua olet vallannut.
  own-dice: "Nopat: ({first}) ja ({second})."

teacher:
  title: Opettajalle
  facts:
    players: Pelaajia
    time: Yksi peli kestää
    lesson: Ohjeet ja siivous
    minutes: noin {n} minuuttia
    minutes-one: noin {n} minuutin
  prepare: Valmistelut
  teaches: Mitä peli opettaa
  course: Tunnin kulku
  ask: Kysy oppilailta
  other-modes: Muut voittotavat seuraaville tunneille
  readings-lead: Perinteiset säännöt jättävät nämä auki. Vastaukset ja tarkistimet tulkitsevat ne näin.
  scale: Tulosta koossa 100 % ilman sivulle sovittamista. Mittaa arkin kulmasta 5 cm:n palkki.
  packing:
    prepare:
      boards: Alusta ja kynä jokaiselle oppilaalle.
      dice: Värinopat jokaiseen pöytään. Taita ja liimaa ne etukäteen.
      one-die: "Jos et ehdi, käytä tavallista noppaa ja sivua ”{page}”."
      rods: "Värisauvat. Yksi pelaaja tarvitsee enintään: {rods}."
    rod-count: "{color}\u00a0{n}"
    teaches:
      area: "Pinta-ala ja tilavuus: sama määrä ruutuja voi olla monen muotoinen."
      sums: Sauvojen pituuksien yhteenlasku ja arviointi ennen kokeilua.
      space: Kappaleiden kääntely ja sovittelu mielessä sekä ennakointi.
      negative: Negatiiviset luvut, kun sauvoja jää yli.
    course:
      show: Pelatkaa yksi kierros yhdessä sääntösivun avulla.
      play: Pöydät pelaavat {n} kierrosta. Kesto on arvio, jossa kierros vie {minutes} minuuttia.
      play-one: Pöydät pelaavat yhden kierroksen. Kesto on arvio, jossa kierros vie {minutes} minuuttia.
      check: Vierustoverit tarkistavat toistensa pisteet. Pohtikaa lopuksi yhtä tai kahta kysymystä.
    ask:
      before: "Ennen pakkaamista: kuinka pitkät sauvasi ovat yhteensä? Missä kuviossa on suunnilleen yhtä monta ruutua?"
      range: Kuinka vähän ja kuinka paljon nopista voi saada? ({least} ja {most} ruutua. Noin puolet heitoista on välillä {low}–{high}.)
      shape: Sauvoissa ja kuviossa on yhtä monta ruutua. Mahtuvatko sauvat varmasti? (Eivät aina. Pitkä sauva tarvitsee riittävän pitkän rivin.)
      layers: Milloin kannattaa pakata kahteen kerrokseen? (Usein silloin, kun sauvoja on lähes kaksi kertaa pinta-alan verran.)
      save: Minkä kuvion säästäisit viimeiselle kierrokselle? Miksi?
    beginner: "Aloittelijan pisteytys on oma muunnelmamme: vain yksi kerros ja aina vähintään 0 pistettä."
  capture:
    prepare:
      sheets: Jokaiselle parille pelipohja, kaksi noppaa ja kaksi eriväristä kynää.
      mode: Valitse voittotapa etukäteen tai anna parien rastittaa se. Helpoin aluksi on {easiest}.
      one-mode: "Luokan voittotapa on {mode}. {rule}"
    teaches:
      sums: Kahden nopan yhteenlasku ja ruutujen määrän seuraaminen yhteen- tai vähennyslaskulla.
      area: "Pinta-ala: samasta määrästä ruutuja syntyy monta muotoa."
      chance: "Todennäköisyys: mitkä summat tulevat usein ja mitkä harvoin."
      plan: Ennakointi, ettei jää koloa, johon mikään ei mahdu.
    course:
      show: Pelaa muutama vuoro luokkaa vastaan sääntösivun avulla.
      play: Kummallakin pelaajalla on noin {n} vuoroa. Kesto on arvio, jossa vuoro vie {seconds} sekuntia.
      check: Vaihtakaa aloittajaa ja pelatkaa uudelleen. Pohtikaa lopuksi yhtä tai kahta kysymystä.
    ask:
      shapes: Montako erilaista palikkaa 4 ruudusta saa? (5, kun käännetyt ja peilikuvat lasketaan samoiksi.)
      likely: Mikä summa tulee useimmin? ({sums}. Sen todennäköisyys on {ways}/{all}.)
      likely-several: Mitkä summat tulevat useimmin? ({sums}. Kunkin todennäköisyys on {ways}/{all}.)
      exact: Montako vapaata ruutua haluaisit jättää loppuun? Miksi?
      territory: Kannattaako rakentaa leveä muuri vai kapea polku? Miksi?
      fair: Onko aloittamisesta hyötyä? Miten sen voisi selvittää?
    reading:
      joined: Palikan ruudut ovat sivuistaan kiinni toisissaan. Palikka ulottuu kotiriville tai koskettaa omia ruutuja.
      corner: Kulmakin riittää.
      edge: Tavassa 3b sen pitää koskettaa niitä sivullaan.
      pass: Vuoron saa jättää väliin vain, jos palikka ei mahdu mihinkään.
      cross: Tavoissa 2a ja 2b vain voittava palikka ylittää viivan, ja se peittää kaikki omat vapaat ruudut.
      stuck: Jos kumpikaan ei voi enää täyttää omaa puoltaan, tulee tasapeli.
      territory: Aluevaltaus päättyy, kun kumpikaan ei peräkkäisillä vuoroilla löydä tilaa. Ruutujen määrä ratkaisee. Jos niitä on yhtä monta, keskiviivan ensin ylittänyt voittaa.
