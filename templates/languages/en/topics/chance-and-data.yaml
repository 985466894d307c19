chance-and-data:
  title: Chance and data
  help: Five lessons on the mean, counting every way, and chances with two dice, with a plan and a check.
  level:
    title: Levelling out
    goal: Understand the mean as the length that all would have if they shared equally.
    opening: "Stand the rods 2, 7 and 6 side by side. Change them for ones, and move ones until all are level. Then lay the same rods in a row: which three equal rods make it?"
    ending: Each draws three rods from a bag and levels them out. The larger mean gets a point.
    mistake: Taking the middle rod, or the one halfway between the longest and the shortest.
    prompt: Three different rods have the mean 5. Which can they be? Find several answers.
    answer: Any three with the sum 15, such as 4, 5, 6 or 1, 4, 10
  mean:
    title: Mean and mode
    goal: Work out a mean by adding and dividing, and tell it from the mode.
    opening: Each pupil builds the number of letters in their first name. Groups find their most common length, the mode, and their mean. Must any name be as long as the mean?
    ending: "The packing game: {class_kit}. Each player works out their mean for a round."
    mistake: Dividing by the wrong count, when a value comes twice.
    prompt: Five rods have the mean 4 and the mode 2. Which can they be?
    answer: "Their sum is 20, and 2 is the most common: such as 2, 2, 3, 6, 7"
  mode:
    prompt: Eight pupils have 1, 0, 2, 1, 5, 1, 3 and 3 pets. What is the mode, and what is the mean?
    answer: Mode 1, mean 2
  ways:
    title: Counting every way
    goal: List all the possibilities in an order that leaves none out.
    opening: "Pairs build every row of ones and twos that is 4 long. There are five. Sort them on the board: how do we know that none is missing?"
    ending: Partners take turns to build a new row of 6 from ones, twos and threes. The last to find one wins.
    mistake: Searching at random, or taking 1 + 2 and 2 + 1 for the same row.
    prompt: In how many orders can you lay three different rods? And four?
    answer: "6 and 24"
  dice:
    title: Two dice
    goal: Collect data on the sum of two dice, and compare it with what is expected.
    opening: Each pair needs two dice. Everyone bets on a sum from 2 to 12. Roll twenty times, and build a bar chart of ones. Why do the middle sums win?
    ending: Add up the whole class’s tallies on the board. Are they nearer to the table than one pair’s?
    mistake: Believing that all sums are equally likely, or that a sum is “due”.
    prompt: You roll two dice 180 times. About how many times will the sum be 7? Why?
    answer: About 30, since 6 of the 36 ways give 7
  chance:
    title: How likely?
    goal: Give a chance as the winning ways out of all the ways.
    opening: "Draw the table of 36 sums. A player needs exactly 5 to win: cover those sums with ones. Write 4/36, and simplify it. What if 5 or more will do?"
    ending: "Grid capture: {capture_kit}. Before a last roll, the player works out the chance of winning."
    mistake: Counting sums and not ways, or counting 1 + 4 and 4 + 1 only once.
    prompt: One player wins if the sum of two dice is 6, 7, 8 or 9, and the other with any other sum. Is it fair?
    answer: "No: the first has 20 of the 36 ways"
  check:
    prompt: A bag has 3 rods of 2 and 9 rods of 5. What is the mode of their lengths? What fraction of the rods are twos?
    answer: "5, and 1/4"
