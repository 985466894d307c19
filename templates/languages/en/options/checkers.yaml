score:
  label: Score sheet
  help: "A score sheet on paper, and the same as a PDF form and a web page that check the scoring."
  keys:
    game:
      label: Game
      help: "Which game is scored. The checker knows the lesson's boards, or its capture sheets."
    players:
      label: Players on a sheet
      help: "Of the packing game. Unless you give it, each group's sheet has room for all of the group."
    games:
      label: Games on a sheet
      help: "Of grid capture. The web page takes more if the players go on."
    checker:
      label: Checkers for a tablet and a computer
      help: "Also make a web page and a PDF form that check each round."
    paper-checker:
      label: Checking steps on the paper
      help: "Print the steps for checking a score by hand."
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
    notes:
      label: Notes
      help: "For your own use."
    id:
      label: Id of the game
      help: "The HTML checker writes it. Of several records with one id, only the last saved counts."
    saved:
      label: Saved
      help: "When, as in 2026-03-01T09:30:00Z."
    renamed:
      label: Name corrected
      help: "The HTML checker writes it. The record then replaces earlier saves with its `id`, although their names differ."
    namesakes:
      label: Namesakes
      help: "Those of the players' names that several pupils of the class have. They are not added up across files."
packing-record:
  label: Record of the packing game
  help: "A game of the packing game."
  keys:
    config:
      label: Config
      help: "The config that the game was printed from: its boards, pupils, dice, rounds and scoring."
    rounds:
      label: Rounds
      help: "If given, no player may have more, and the game is over when all have as many."
    scoring:
      label: Scoring
      help: "As in a config. By default the config's, or `standard`."
    rod-colors:
      label: Rods' colours
      help: "As in a config."
    packing-dice:
      label: Dice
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
player-record:
  label: Player
  help: "One player of the packing game."
  keys:
    name:
      label: Name
      help: "The player's name."
    board:
      label: Board
      help: "A number from `boards` or `config`, a pupil's name or a board's id from `config`, or the board itself. By default the player's own in `config`, or else 1."
    printed:
      label: Printed on the board
      help: "What a board that is given as figures is known by. The HTML checker writes it."
    rounds:
      label: Rounds
      help: "In the order played."
printed-board:
  label: Printed board
  help: "What is on the paper of a board whose figures the record gives."
  keys:
    number:
      label: Number
      help: "The board's number in its config."
    id:
      label: Id
      help: "Of a pupil's own board, which prints no number."
    name:
      label: Name
      help: "Whose own board it is."
    doubt:
      label: Doubt
      help: "What the checker said, if the board may not be the player's."
round-record:
  label: Round
  help: "One round of one player."
  keys:
    roll:
      label: Roll
      help: "The five counts, white first."
    figure:
      label: Figure
      help: "Its letter on the player's board, or a name or a shape. A round needs this or `area`."
    area:
      label: Area
      help: "In place of `figure` when there is no board. Only the arithmetic is then checked."
    layers:
      label: Layers
      help: "The layers used."
    left:
      label: Left over
      help: "The volume left over."
    claim:
      label: Own points
      help: "The points that the player wrote."
    round:
      label: Round
      help: "Its number, if one before it is skipped."
    unfinished:
      label: Unfinished
      help: "In place of `roll`, for a round that was left half filled. It has no points, but uses its `figure`."
    checked:
      label: Checked
      help: "`false` for a round that the player has not had checked. It has no points, but uses its `figure`."
capture-record:
  label: Record of grid capture
  help: "A game or a match of grid capture."
  keys:
    players:
      label: Players
      help: "Two names. Row 1 is the first player's home row."
    starter:
      label: Who started
      help: "Which of them threw first."
    throws:
      label: Throws
      help: "For the race modes: both players' throws, in the order thrown."
    turns:
      label: Turns
      help: "For any mode: both players' turns, in order."
    games:
      label: Games
      help: "A match, each game with its own sheet and mode. The HTML checker saves this."
turn-record:
  label: Turn
  help: "One turn of grid capture."
  keys:
    throw:
      label: Throw
      help: "The sum of the dice."
    block:
      label: Block
      help: "Cells and rectangles, by the letters and numbers on the sheet. None is a pass."
game-record:
  label: Game of a match
  help: "One game of a match, as a checker has it."
  keys:
    mode:
      label: Way to win
      help: "How the game is won."
    columns:
      label: Columns
      help: "Cells across each player's area."
    rows:
      label: Rows
      help: "Cells from each player's home row to the centre line."
    exact-rule:
      label: Rule with no room
      help: "What holds in `overshoot-if-room` when there is no room."
    dice:
      label: Dice
      help: "The numbers on the faces of the two dice."
    starter:
      label: Who started
      help: "By default the first player."
    crossed:
      label: Crossed first
      help: "Decides a game of territory with equal cells."
    first-throws:
      label: First player's throws
      help: "As in `7 5 9x`, where `x` marks a block that had no room."
    second-throws:
      label: Second player's throws
      help: "Likewise."
    first-cells:
      label: First player's cells
      help: "In territory: as the player counted them at the end."
    second-cells:
      label: Second player's cells
      help: "Likewise."
