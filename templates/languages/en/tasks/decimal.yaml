name: ["Decimals"]
wording:
  tenths: "The upper rod is 1. Write the lower length as a decimal."
  hundredths: "A hundred square is 1. How much do the rods cover? Write a decimal."
  drill: "Write as a decimal."
keys:
  unit:
    label: "What is 1"
    help: "10 for tenths, or 100 for hundredths."
problems:
  unit: "Decimals need a whole of 10 or 100, and this is {unit}.\nGive 10 for tenths, or 100 for hundredths."
  too-long: "The rods are {sum} long together, and the picture holds {most}.\nGive fewer or shorter rods."
