name: [rita block, block]
wording:
  prompt: Du kastade så här. Rita {n} block av den storleken, alla med olika form.
  prompt-one: Du kastade så här. Rita {n} block av den storleken.
  answer: Block med {n} rutor
  working: "{first} + {second} = {n}. Alla block som sitter ihop sida mot sida duger, till exempel de här."
  perimeters: Du kastade så här. Rita {n} block av den storleken, alla med olika omkrets.
  joined: Ett block har lika många rutor som summan, sida mot sida.
  turned: Vridet eller vänt är det samma form.
  working-perimeters: "{first} + {second} = {n}. Alla med olika omkrets duger, till exempel de här."
keys:
  dice:
    label: Kast
    help: "Vad de två tärningarna visar."
  size:
    label: Rutor i ett block
    help: "Tärningarnas summa."
  count:
    label: Block
    help: "Hur många olika som ska ritas."
problems:
  size-differs: "Tärningarnas summa är {sum}, men blockets storlek är {size}.\nGör dem lika, eller lämna den ena tom."
  no-such-size: "Tärningarnas summa är {sum}, men ett block har här 1–{most} rutor.\nÄndra den ena tärningen."
  too-few-shapes: "Antalet olika block av storleken {size} är bara {most}.\nBe om färre eller större block."
