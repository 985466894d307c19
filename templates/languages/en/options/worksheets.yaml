tasks:
  keys:
    tasks:
      label: Tasks
      help: "Each is a type of task, or a type with its numbers, figure or words. If you list none, the grade chooses them."
    grade:
      label: Grade
      help: "For this material, if it is not that of the whole lesson."
    versions:
      label: Versions
      help: "A different sheet for each pupil, one for the whole class, two to six in turn, or one for each level."
    count:
      label: Number of tasks
      help: "On one sheet. By default one of each kind."
    level:
      label: Level
      help: "For pupils who have no level of their own in the class list. It is never printed on their sheets."
    part:
      label: Part of a unit
      help: "Part 1 is a level easier than the pupil's own, and part 3 a level harder. Each part has its own kinds of task."
    instructions:
      label: Your own instructions
      help: "Printed under the title."
    figures:
      label: Your own figures
      help: "The tasks use these in place of generated ones."
    set:
      label: Figure sets
      help: "The tasks use the figures of these sets."
task-entry:
  keys:
    level:
      label: Level
      help: "For this task, whatever the pupil’s own."
    only-grade:
      label: Only for grade
      help: "Pupils whose own grade this is get the entries that have it, in place of all the others."
    rung:
      label: Rung
      help: "In a deck: how far up its rise the card is, from 1 to 6. By default its place tells."
    variant:
      label: Variant
      help: "Another number deals another task."
    items:
      label: Items
      help: "So many short tasks, a, b, c…, under one prompt."
    show:
      label: Shown with
      help: "By default the items go from rods to small pictures to bare numbers."
    prompt:
      label: Your own words
      help: "Printed in place of ours."
    answer:
      label: Answer
      help: "For the key."
    shape:
      label: Figure
      help: "A drawing such as XXX/XX., or a figure’s name."
    shapes:
      label: Figures
      help: "Drawings such as XXX/XX., or figures’ names."
    roll:
      label: Rods
      help: "How many of each colour, white first."
    lengths:
      label: Rods
      help: "Their lengths, in order."
    length:
      label: Rod
      help: "Its length."
    whole:
      label: Whole length
      help: "In centimetres."
worksheet:
  label: Worksheet
  help: "Worksheets with answer keys: a different one for each pupil, or the same for all."
  keys:
    per-page:
      label: Sheets on a page
      help: "With 2, each is half a page, with a line to cut. Nothing is shrunk."
    examples:
      label: Worked examples
      help: "One beside the first task of each type. By default only in grades 1 and 2."
task-cards:
  label: Task cards
  help: "A numbered deck to laminate. It gets harder, and each card has its answer on its back."
  keys:
    count:
      label: Number of cards
      help: "In one deck. By default 18."
    level:
      label: Level
      help: "The deck goes from the level below this to the level above it."
ready:
  grade-1: {label: Worksheets for grade 1, help: "Making ten, number bonds, area and covering, within 20. Real rods fit the pictures."}
  grade-2: {label: Worksheets for grade 2, help: "Tens and ones, first products, packing and area, with worked examples."}
  grade-3: {label: Worksheets for grade 3, help: "Multiplying, dividing, first fractions, perimeter and packing."}
  grade-4: {label: Worksheets for grade 4, help: "Division, fractions, an unknown, symmetry and area in centimetres."}
  grade-5: {label: Worksheets for grade 5, help: "Fractions, decimals, equations, per cent, volume and chances with two dice."}
  grade-6: {label: Worksheets for grade 6, help: "Per cent, equations, the mean, coordinates and volume."}
  unit: {label: A whole unit, help: "Three worksheets for each pupil that get harder, a deck of task cards, and the keys."}
  task-cards: {label: Task cards, help: "A deck to laminate, with each answer on the back of its card."}
  worksheet: {label: One short worksheet, help: "Area and perimeter, with a key."}
  worksheets: {label: Packing game worksheets, help: "A different sheet about the game for each pupil, with keys."}
