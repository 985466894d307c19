capture-record:
  label: Capture record
  help: "A game of grid capture."
  keys:
    players:
      label: Players
      help: "Two names. Row 1 is the first player's home row."
    starter:
      label: Starter
      help: "Which of them threw first."
    throws:
      label: Throws
      help: "For the race modes: both players' throws, in the order thrown."
    turns:
      label: Turns
      help: "For any mode: both players' turns, in order."
score:
  label: Score
  help: "A score sheet on paper, and the same as a PDF form and a web page that check the scoring."
  keys:
    game:
      label: Game
      help: "Which game. The checker knows the config's boards, or its capture sheets."
    players:
      label: Players
      help: "Of the packing game. With `per: group`, at least the group's size unless given."
    games:
      label: Games
      help: "Of grid capture: how many games the tally holds."
    checker:
      label: Checker
      help: "Also write `NAME-checker.pdf` and `NAME-checker.html`."
    paper-checker:
      label: Paper checker
      help: "Print the steps and look-up strips for checking a score by hand."
round-record:
  label: Round record
  help: "One round of one player."
  keys:
    roll:
      label: Roll
      help: "The five counts, white first."
    figure:
      label: Figure
      help: "Its letter on the player's board, or a name or a shape."
    layers:
      label: Layers
      help: "The layers used."
    left:
      label: Left
      help: "The volume left over."
    claim:
      label: Claim
      help: "The points that the player wrote."
player-record:
  label: Player record
  help: "One player of the packing game."
  keys:
    name:
      label: Name
      help: "The player's name."
    board:
      label: Board
      help: "A number from `boards` or `config`, or the board itself."
    rounds:
      label: Rounds
      help: "In the order played."
record:
  keys:
    version:
      label: Version
      help: "The format of this file."
    game:
      label: Game
      help: "Which game."
    language:
      label: Language
      help: "Of the explanations."
    title:
      label: Title
      help: "For your own use."
packing-record:
  label: Packing record
  help: "A game of the packing game."
  keys:
    config:
      label: Config
      help: "The config that the game was printed from: its boards, dice and rounds."
    rounds:
      label: Rounds
      help: "If given, no player may have more."
    rod-colors:
      label: Rod colors
      help: "As in a config."
    packing-dice:
      label: Packing dice
      help: "As in a config."
    figures:
      label: Figures
      help: "As in a config."
    boards:
      label: Boards
      help: "Each a set or a list of figures, numbered from 1."
    players:
      label: Players
      help: "Who played."
turn-record:
  label: Turn record
  help: "One turn of grid capture."
  keys:
    throw:
      label: Throw
      help: "The sum of the dice."
    block:
      label: Block
      help: "Cells and rectangles, by the letters and numbers on the sheet. None is a pass."
