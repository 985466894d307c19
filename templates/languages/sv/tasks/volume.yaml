name: [volym]
wording:
  prompt: Tärningarna visar hur många stavar du får. Hur stor är deras volym?
  prompt-rods: En liten kub har volymen 1. Hur stor är stavarnas volym sammanlagt?
  prompt-cm: En liten kub är 1 cm³. Hur stor är stavarnas volym sammanlagt?
  caption: Volym
  cube: En liten kub har volymen 1.
  cube-cm: En liten kub är 1 cm³.
