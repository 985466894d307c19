name: [Draw blocks]
wording:
  prompt: You rolled this. Draw {n} blocks of that size, each a different shape.
  prompt-one: You rolled this. Draw {n} block of that size.
  answer: Blocks of {n} squares
  working: "{first} + {second} = {n}. Any blocks joined side to side will do, such as these."
