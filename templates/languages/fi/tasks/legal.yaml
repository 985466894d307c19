name: [sallittu palikka]
wording:
  prompt: Heitit näin. Minkä pilkullisen palikan saat värittää?
  yours: Vaaleat ruudut ovat sinun, ja alin rivi on kotirivisi.
  yours-crossed: Rastitetut ruudut ovat sinun, ja alin rivi on kotirivisi.
  rule: Palikka vie heiton verran tyhjiä ruutuja, jotka ovat sivuistaan kiinni toisissaan. Se ulottuu kotiriville tai koskettaa omia ruutujasi. Kosketukseen riittää kulma.
  rule-edge: Palikka vie heiton verran tyhjiä ruutuja, jotka ovat sivuistaan kiinni toisissaan. Se ulottuu kotiriville tai sillä on yhteinen sivu omien ruutujesi kanssa. Kulma ei riitä.
