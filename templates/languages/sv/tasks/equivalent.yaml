name: ["lika stora bråk"]
wording:
  prompt: "Måla en lika stor del av den nedre remsan. Skriv talet som saknas."
  drill: "Bråken är lika stora. Skriv talet som saknas."
keys:
  denominator:
    label: "Ny nämnare"
    help: "Eleven söker täljaren som hör till den."
  direction:
    label: "Riktning"
    help: "Förlänga, förkorta, eller först förkorta och sedan förlänga."
problems:
  same-denominator: "{fraction} har redan den nämnaren.\nAnge en annan, till exempel {other}."
  not-exact: "{fraction} kan inte skrivas med nämnaren {denominator}.\nAnge en multipel av {step}, till exempel {other}."
