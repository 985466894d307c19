name: [sallittu palikka]
wording:
  prompt: Heitit näin. Minkä pilkullisen palikan saat värittää?
  yours: Vaaleat ruudut ovat sinun, ja alin rivi on kotirivisi.
  yours-crossed: Rastitetut ruudut ovat sinun, ja alin rivi on kotirivisi.
  rule: Palikka vie heiton verran tyhjiä ruutuja, jotka ovat sivuistaan kiinni toisissaan. Se ulottuu kotiriville tai koskettaa omia ruutujasi. Kosketukseen riittää kulma.
  rule-edge: Palikka vie heiton verran tyhjiä ruutuja, jotka ovat sivuistaan kiinni toisissaan. Se ulottuu kotiriville tai sillä on yhteinen sivu omien ruutujesi kanssa. Kulma ei riitä.
  home-row: kotirivi
keys:
  throw:
    label: Heitto
    help: "Noppien summa."
  mode:
    label: Sääntö
    help: "Riittääkö kosketukseen kulma."
  own:
    label: Pelaajan ruudut
    help: "Kunkin rivi ja sarake. Vasen alakulma on 0, 0."
  blocks:
    label: Palikat
    help: "Kunkin ruudut. Täsmälleen yhden palikan pitää olla sallittu."
problems:
  not-exactly-one-allowed: "Säännöt sallivat näistä palikoista {allowed}, mutta sallittuja pitää olla täsmälleen yksi.\nSiirrä palikkaa tai muuta heittoa."
