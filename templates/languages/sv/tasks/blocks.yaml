name: [rita block, block]
wording:
  prompt: Du kastade så här. Rita {n} block av den storleken, alla med olika form.
  prompt-one: Du kastade så här. Rita {n} block av den storleken.
  answer: Block med {n} rutor
  working: "{first} + {second} = {n}. Alla block som sitter ihop sida mot sida duger, till exempel de här."
