name: [area]
wording:
  prompt: Hur stor är figurens area? Räkna rutorna.
  prompt-young: Hur många rutor?
  prompt-cm: Tänk att en ruta är 1 cm². Hur stor är figurens area?
  caption: Area
  unit: rutor
  working: "Rad för rad: {sum}"
