home-sheet:
  label: Page for playing at home
  help: "A few lines to the parents, the rules for one ordinary die, a score table and paper rods. It goes with a board."
tournament:
  label: Tournament
  help: "Who sits where in each game, a wall chart for the results, and diplomas."
  keys:
    game: {label: Game, help: "Which game is played."}
    games: {label: Games, help: "The class changes tables after each."}
    diplomas: {label: Diplomas, help: "Who gets one."}
board:
  keys:
    pick: {label: Figures on each board, help: "Gives each board this many of the figures, so that all are used and the boards are equally good."}
    kept: {label: Kept boards, help: "The studio writes this when the class changes, so that those who stay keep their picked boards. It holds until the figures, the rules or `seed` change."}
    point-boxes: {label: Boxes for points, help: "Without them a board can be used again, and the points go on the score sheet."}
figure:
  keys:
    by: {label: Designed by, help: "The pupil's first name is printed with the figure. With `pick`, the figure is on that pupil's board."}
ready:
  our-figures:
    label: The class's own figures
    help: "Each pupil designs a figure. You draw them in, and everyone gets a fair board with their own on it."
  tournament:
    label: A tournament
    help: "New opponents for each game, a wall chart and diplomas."
  home-kit:
    label: A game to take home
    help: "Two leaves for each child. The family needs only scissors and an ordinary die."
