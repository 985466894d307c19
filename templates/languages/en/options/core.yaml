# Each option's label and help, under its class's section. `ready` has the ready configs.
looks:
  keys:
    version: {label: Format, help: The config format.}
    language: {label: Language, help: "The language of the pages. Unless you choose, it is the computer's own."}
    title: {label: Title, help: Printed in the header of every page.}
    grade: {label: Grade, help: "Chooses the worksheets' tasks, their numbers and the size of type."}
    paper: {label: Paper, help: The paper that is in your printer.}
    theme: {label: Colours, help: "In colour unless you choose. Black and white is for the photocopier."}
    support: {label: Support for everyone, help: "Large print, capital letters or fewer tasks, for the whole class."}
    rod-colors: {label: Your rods, help: The kind of rods that the class has.}
    scoring: {label: Scoring, help: "Beginner scoring has one layer and no minus points."}
    wording: {label: Your own wording, help: A file of your own phrases in place of ours.}
    font: {label: Extra fonts, help: "TrueType or OpenType fonts for letters that ours lack, tried in order."}
config:
  label: Lesson
  help: The top level of a config.
  keys:
    seed: {label: Version number, help: Another number gives other generated boards and worksheets.}
    name-column: {label: Names, help: "The class list's names: a heading, letter or number, or two as `C+B`."}
    level-column: {label: Levels, help: "The class list's levels: a heading, letter or number, or `none`."}
    table-column: {label: Tables, help: "The class list's column that says who sits together. Read only when named."}
    language-column: {label: Languages, help: "The class list's column of each pupil's language. Read only when named."}
    support-column: {label: Support, help: "The class list's column of each pupil's support. Read only when named."}
    list-sheet: {label: Workbook sheet, help: The sheet of a workbook that holds the class list.}
    list-encoding: {label: Encoding, help: "The class list's encoding, if its letters come out wrong."}
    pupils: {label: Pupils, help: "A count, a list of names, or a class list beside the config."}
    group-size: {label: Players at a table, help: For pupils who have no table of their own in the class list.}
    rounds: {label: Rounds, help: Rounds of the packing game.}
    packing-dice: {label: House rules for the dice, help: "Give a rod's die other faces, or leave its colour out of the game with `none`."}
    group-by-pupil: {label: Each pupil's pages together, help: "Put each pupil's pages together, before the shared ones."}
    pdf-per-pupil: {label: A PDF for each pupil, help: Also write one PDF for each pupil.}
    two-sided: {label: Two-sided printing, help: Add blank pages so that two-sided printing keeps pupils and cut-outs apart.}
    figures: {label: Your figures, help: Figures that you draw once and use on any board or worksheet.}
    materials: {label: Materials, help: "What to print, in order."}
material:
  help: The keys that every material takes.
  keys:
    title: {label: Heading, help: "The heading, in place of the usual one."}
    copies: {label: Copies, help: How many to print.}
    per: {label: One for, help: "One for each pupil, pair or table, rounded up, with their names on it."}
theme-file:
  label: Theme
  help: "A file for `theme`. Whatever it leaves out comes from the theme that it is based on."
  keys:
    version: {label: Format, help: The format of this file.}
    based-on: {label: Based on, help: A shipped theme.}
    colored: {label: In colour, help: "If false, rods and dice get patterns in place of colours."}
    ink: {label: Ink, help: Text and outlines.}
    muted: {label: Small print, help: Small print.}
    accent: {label: Accent, help: Titles and badges.}
    panel: {label: Panels, help: Behind table headings and notes.}
    line: {label: Lines, help: Grid and table lines.}
    thin: {label: Line width, help: The width of grid and table lines.}
    outline: {label: Outline width, help: The width of a figure's outline.}
    figures: {label: Figures, help: "The figures' colours, used in turn."}
    players: {label: Players, help: The two players' colours in grid capture.}
    good: {label: Right, help: Marks what is right.}
    bad: {label: Wrong, help: Marks what is wrong.}
ready:
  class-kit: {label: A lesson of the packing game, help: "Boards, dice, score sheets and rules for the whole class."}
  conversion-table: {label: Playing with one die, help: A table for playing the packing game with one ordinary die.}
  grid: {label: Grid paper, help: "Squares, dots, triangles, hexagons, millimetre paper or coordinates, in the size that you want."}
  score-sheet: {label: Score sheet, help: "A score sheet for any board, on paper and as a checker."}
