home-sheet:
  label: Page for playing at home
  help: "A few lines to the parents, the rules for one ordinary die, a score table and paper rods. It goes with a board."
ready:
  home-kit:
    label: A game to take home
    help: "Two leaves for each child. The family needs only scissors and an ordinary die."
