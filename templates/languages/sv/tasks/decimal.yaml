name: ["decimaltal"]
wording:
  tenths: "Den övre staven är 1. Skriv den nedre längden som ett decimaltal."
  hundredths: "En hundraruta är 1. Hur mycket täcker stavarna? Skriv ett decimaltal."
  drill: "Skriv som decimaltal."
keys:
  unit:
    label: "Vad som är 1"
    help: "10 ger tiondelar och 100 hundradelar."
problems:
  unit: "För decimaltal ska det hela vara 10 eller 100, men här är det {unit}.\nAnge 10 för tiondelar eller 100 för hundradelar."
  too-long: "Stavarna är sammanlagt {sum} långa, men bilden rymmer {most}.\nAnge färre eller kortare stavar."
