name: [Fill the figure]
wording:
  prompt: Fill the figure with these rods. Draw how you did it.
  prompt-young: Fill it with these rods. Draw them.
  answer: For example
  answer-one: The only solution
  ways: "There are other solutions: {n} in all."
  many: "There are other solutions: {n} or more in all."
  others: There are other solutions too.
problems:
  too-large: "This task has {size} squares to fill, and can have at most {most}.\nChoose a smaller figure, or fewer rods."
  sizes-differ: "The volume of the rods is {volume}, but the area of the figure is {area}.\nMake them the same, or leave the rods or the figure empty."
  no-solution: "These rods have the right volume, but no way of laying them fills this figure.\nChange a long rod for shorter ones, or change the figure."
