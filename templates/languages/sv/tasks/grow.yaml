name: ["växande figurer"]
wording:
  prompt: "Figurerna växer enligt en regel. Räkna deras rutor. Hur många rutor har figur {number}?"
  figure: "Figur {number}"
keys:
  shapes:
    label: "De första figurerna"
    help: "Tre som växer lika mycket varje gång, eller fyra som växer allt snabbare."
  step:
    label: "Figuren som söks"
    help: "Den första figuren är nummer 1."
  growth:
    label: "Tillväxt"
    help: "Lika många rutor varje gång, eller fler och fler."
problems:
  too-few: "Figurer med {counts} rutor kan fortsätta på flera sätt.\nLägg till den fjärde figuren."
  no-rule: "Figurer med {counts} rutor växer inte enligt en tydlig regel.\nLägg till lika många rutor varje gång (3, 5, 7) eller jämnt fler (1, 3, 6, 10)."
  several-rules: "Figurer med {counts} rutor passar två regler, för var och en är också summan av de två föregående.\nLägg till en ruta i varje figur."
  too-many: "Figur {step} skulle ha fler än {most} rutor.\nFråga efter en tidigare figur."
