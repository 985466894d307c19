name: [Fill the figure]
wording:
  prompt: Fill the figure with these rods. Draw how you did it.
  prompt-young: Fill it with these rods. Draw them.
  answer: For example
  answer-one: The only solution
  ways: "There are other solutions: {n} in all."
  many: "There are other solutions: {n} or more in all."
  others: There are other solutions too.
