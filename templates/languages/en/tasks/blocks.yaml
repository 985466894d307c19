name: [Draw blocks]
wording:
  prompt: You rolled this. Draw {n} blocks of that size, each a different shape.
  prompt-one: You rolled this. Draw {n} block of that size.
  answer: Blocks of {n} squares
  working: "{first} + {second} = {n}. Any blocks joined side to side will do, such as these."
  perimeters: You rolled this. Draw {n} blocks of that size, each with a different perimeter.
  joined: A block has as many squares as the sum, joined side to side.
  turned: Turned or flipped, it is still the same shape.
  working-perimeters: "{first} + {second} = {n}. Any with different perimeters will do, such as these."
keys:
  dice:
    label: Roll
    help: "What each of the two dice shows."
  size:
    label: Squares in a block
    help: "The sum of the dice."
  count:
    label: Blocks
    help: "How many different ones to draw."
problems:
  size-differs: "The dice add up to {sum}, but the size of a block is {size}.\nMake them the same, or leave one of them empty."
  no-such-size: "The dice add up to {sum}, and a block here has 1 to {most} squares.\nChange one of the dice."
  too-few-shapes: "The number of different blocks of size {size} is only {most}.\nAsk for fewer blocks, or larger ones."
