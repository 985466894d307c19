name: [omkrets]
wording:
  prompt: Hur lång är omkretsen? Räkna rutornas sidor runt figuren.
  prompt-holes: Hur lång är omkretsen? Räkna rutornas sidor runt figuren och runt hålen.
  prompt-cm: Tänk att rutans sida är 1 cm. Hur lång är figurens omkrets?
  holes-too: Räkna också med hålens kanter.
  caption: Omkrets
  unit: rutsidor
  working: "Sidor uppåt, åt höger, neråt och åt vänster: {sum}"
