# What the commands say in the terminal. In a problem, the cause comes before \n and the fix after it.
did-you-mean: "Did you mean “{guess}”?"
warning: warning
interrupted: Stopped. Earlier files are as they were.
watching: Waiting for a change. Ctrl+C stops.
checked: no problems.
cannot-open: Could not open {file}. Open it from the folder.
no-winner: No winner.
layer: Layer {number}
stage: {boards: Boards, worksheets: Worksheets, pdf: PDF, svg: SVG, png: PNG}
built:
  done: "Ready:"
  pupils: "Read {n} pupils: {names}"
  pupils-one: "Read 1 pupil: {names}"
  sheets: "{n} sheets"
  sheets-one: 1 sheet
  pages: "{n} pages"
  pages-one: 1 page
  files: "{n} files"
  key-pdf: answers, for the teacher
  checker-pdf: checks scores on a computer
  checker-html: checks scores on a tablet
  card: Print pages {pages} on card.
  card-one: Print page {pages} on card.
  print: "Print at 100 % (actual size), on one side."
  print-two-sided: "Print at 100 % (actual size), on both sides."
batch:
  fine: done
  failed: "{n} errors"
  failed-one: 1 error
  total: "{done} of {total} configs had no errors."
init:
  config: "Wrote {file}. Edit it, then run: rodprint build {file}"
  file: "Wrote {file}. Edit it, then use it in a config as “{key}: {file}”."
list: {configs: Ready configs, kinds: Kinds of material, figures: Figure sets, themes: Themes, wording: Languages}

limit:
  text-file-size: kilobytes in a config or another YAML file
  lines: lines in a YAML file
  nesting: levels of nesting in a file
  aliases: aliases in a file
  values: values in a file, with its aliases written out
  text-length: letters in a title or a name
  materials: materials in a config, or dice, sets or players in a list
  pupils: pupils
  pages: pages from one config
  figure-cells: cells in a figure or a block
  board-figures: figures on a board
  generated-boards: generated boards in one material
  tasks: worksheet tasks in one material
  grid-lines: cells along a side of a grid
  grid-dots: dots in a grid
  picture-size: kilobytes in a PNG or JPEG picture
  picture-pixels: pixels in a picture
  svg-size: kilobytes in an SVG picture
  svg-elements: elements in an SVG picture, with reused ones written out
  font-size: kilobytes in a font
  workbook-size: kilobytes in a workbook, packed or unpacked
  list-size: kilobytes in a class list that is text
  list-rows: rows in a class list
  list-columns: columns in a class list
  filled-pdf-size: kilobytes in a filled checker
  rods: rods of one colour
  solver-counts: combinations of rod counts for the solver
  solver-steps: steps of the solver for one figure
  odds-states: combinations of used figures in a board's odds (fewer figures or rounds have fewer)
  simulated-turns: turns in the 30 games that a simulation needs at least
  crossing-pieces: separate free pieces for one block to join across the centre line

problem:
  over-limit: "Over the limit “{name}”: at most {most} {what}.\nUse less, or split the job in parts."

  # Files
  no-such-file: "There is no file {file}.\nCheck its name. A file that a config names is looked for beside the config."
  no-such-config: "There is no such file or ready config.\n“rodprint list” shows the ready ones."
  no-configs: "This folder has no configs.\nA config's name ends in .yaml."
  is-a-folder: "{file} is a folder.\nName a file in it."
  cannot-read: "Cannot read {file}: {reason}.\nClose it in other programs, and check that you may open it."
  not-plain-text: "This is not a plain text file.\nSave it from Notepad as UTF-8 text, or from Excel as .xlsx or .csv."
  broken-encoding: "This line has characters that cannot be read.\nRetype them, and save the file as UTF-8."
  empty-file: "The file is empty.\n“rodprint init” writes a config to start from."
  cannot-write: "Cannot write here: {reason}. Earlier files are as they were.\nChoose another folder with -o."
  disk-full: "The disk is full. Earlier files are as they were.\nMake room, or choose another folder with -o."
  file-locked: "This file is in use or write-protected. Earlier files are as they were.\nClose it in your PDF viewer, and try again."
  file-kept: "This file was not rodprint's, or had been changed.\nIt is kept as {file}."
  already-exists: "This file exists, and is left as it is.\nGive another name with -o."
  same-name: "This config would overwrite the files of {other}.\nRename one of them."
  ready-not-own: "The ready config was built, not this file.\nTo build yours, run: rodprint build {name}.yaml"
  no-cairo-for-png: "PNG output needs the cairo library.\nInstall it (macOS: brew install cairo; Windows: the GTK 3 runtime; Debian: apt install libcairo2), or use -f pdf,svg."
  no-cairo-for-svg-picture: "An SVG picture needs the cairo library.\nInstall it (macOS: brew install cairo; Windows: the GTK 3 runtime; Debian: apt install libcairo2), or save the picture as PNG."
  not-a-picture: "This picture cannot be read.\nSave it again as PNG, JPEG or SVG."
  picture-has-links: "This SVG picture refers to other files or to the web, which is not allowed.\nEmbed its images, or save it as PNG."
  not-a-font: "{file} is not a font.\nUse a .ttf, .otf or .ttc file."
  no-font-has: "No font has the letter “{letter}” ({name}).\nName a font that has it with the option “font”, as in “font: MyFont.ttf”."

  # YAML
  tabs: "This line is indented with a tab, and its level is unclear.\nUse spaces, and line it up with the lines that it belongs to."
  bad-indent: "This line does not line up with those above it: {text}\nKeys that belong together start in the same column. Each item of a list starts with “- ”."
  no-colon: "This line has no colon: {text}\nWrite it as “key: value”."
  open-bracket: "The bracket that opens here is not closed properly.\nEnd the list with ], put commas between its items, and put any item with # or : in quotes."
  open-quote: "The quote that opens here is not closed properly.\nAdd the closing quote, and use / in place of any \\."
  needs-quotes: "This value starts with a sign that YAML reserves ({mark}).\nPut the value in \"quotes\"."
  two-documents: "A second document starts here.\nRemove the line “---”."
  key-twice: "“{key}” is given twice; it is also on line {line}.\nRemove one of them."
  kind-twice: "“kind” is given twice.\nStart each material with a dash: “- kind: …”."
  comment-dropped: "“{comment}” is read as a comment and is not printed.\nTo print it, put the whole text in \"quotes\"."
  unknown-key: "Unknown key “{key}”.\nThe keys here are: {known}."
  misplaced-key: "“{key}” does not belong at this level.\nA material's keys are indented under its “- kind:”, and the config's own keys are not indented."
  missing-key: "“{key}” is missing.\nAdd a line “{key}: …”."
  no-kind: "This material has no “kind”.\nAdd one of: {known}. If this line belongs to the material above, remove its dash."
  one-or-the-other: "“{first}” and “{second}” cannot both be given.\nRemove one of them."
  no-value: "The value is missing.\nAdd it, or remove the key."
  only-a-comment: "The value is missing: # starts a comment.\nPut a value that starts with # in \"quotes\"."
  not-one-value: "One value is needed here, not a list or more keys.\nCheck the brackets, and the indentation of the lines below."
  not-keys: "Keys and values are needed here.\nFor example “{example}”, with a space after the colon."
  unknown-version: "This rodprint does not know format version {text}.\nUpgrade rodprint, or write “version: 1”."

  # Values
  not-a-choice: "“{text}” is not one of the choices.\nThey are: {known}."
  not-a-whole-number: "“{text}” is not a whole number from {low} to {high}.\nWrite it in digits only."
  not-a-range: "This is not a range.\nWrite the smaller number first, as in 12-24."
  not-a-length: "“{text}” is not a length.\nWrite it like 10mm, 2,5 cm or 0.5in."
  length-out-of-range: "“{text}” is not between {low} mm and {high} mm.\nA number with no unit is millimetres."
  not-a-paper: "“{text}” is not a paper size.\nUse one of {known}, or a size such as 210 x 297 mm."
  not-a-color: "“{text}” is not a colour.\nUse a value such as \"#ff8800\", or one of: {known}."
  not-shipped: "rodprint has no “{text}”.\nUse one of {known}, or the name of your own .yaml file."
  unknown-phrase: "There is no phrase “{key}”.\n“rodprint init wording-en” writes a file with all of them."
  unknown-blank: "This phrase has no blank called “{blank}”.\nIts blanks are: {known}."
  not-a-roll: "A roll is five counts, and this has {n}.\nWrite them white first, as in 3,2,0,1,1."
  not-a-cell: "“{text}” is not a cell or a rectangle.\nWrite cells like B3, and rectangles like A1-C2."

  # Figures and boards
  unknown-figure: "There is no figure called “{text}”.\nDefine it under “figures:”, or draw it like XXX./XXXX."
  strange-mark: "“{mark}” cannot be used in a figure.\nDraw cells with X and gaps with a dot."
  mixed-marks: "The figure has both {first} and {second}, and either could be a cell.\nDraw cells with X and gaps with a dot."
  spaces-in-figure: "The figure has spaces in a row, or rows that start in different columns.\nDraw every gap with a dot, and start all rows in the same column."
  drawing-needs-block: "The figure's first row is on the line of its name.\nPut | after the colon, and all the rows on the lines below."
  no-cells: "The figure has no cells.\nDraw cells with X and gaps with a dot."
  figure-in-pieces: "The figure is in {n} pieces: the cell in row {row}, column {column} is not joined to the first.\nCells must join edge to edge; a corner is not enough."
  figure-too-big: "Figure {letter} is {columns} cells wide and {rows} high, and the paper takes {most_columns} by {most_rows}.\nMake it smaller, turn it, or use larger paper. “cell: {cell}mm” would fit, but not real rods."
  board-needs-figures: "The board has no figures.\nGive “figures”, “generate: 8”, or “set” with one of: {known}."
  too-few-figures: "A game of {rounds} rounds needs {rounds} figures, and the board has {n}.\nAdd figures, or set “rounds: {n}”."
  only-for-generated: "“{key}” has no effect on this board.\nIt goes with “generate”."
  sets-left-out: "There are {n} sets but only {copies} copies, so some sets are not printed.\nSet “copies: {n}” to print them all."
  generate-no-room: "{n} figures of these areas do not fit on one page.\nLower “generate”, “areas” or “cell”, or use larger paper."
  generate-too-few-shapes: "These areas do not give {n} different figures that fit the paper.\nWiden “areas”, lower “generate” or “cell”, or allow “holes”."
  generate-not-fair: "Only {found} of {n} different boards could be made equally good.\nWiden “areas”, raise “generate”, choose an easier “level”, or print fewer."

  # Other materials
  per-needs-pupils: "“per: {per}” needs to know the pupils.\nAdd “pupils: 24” or a class list, or use “copies”."
  paper-too-small: "This material does not fit the paper.\nUse larger paper."
  cell-too-big: "Cells of this size do not fit the paper.\n“cell: {most}mm” is the largest that does."
  margin-too-wide: "The margins leave no room for the grid.\nMake “margin” smaller."
  grid-too-big: "The paper takes at most {columns} columns and {rows} rows of this size.\nUse fewer, or “cell: {cell}mm”."
  die-too-big: "A die of this size does not fit the paper.\n“size: {most}mm” is the largest that does."
  not-six-faces: "A die has six faces, and this has {n}.\nList six, as in [1, 2, 3, 4, 5, 0]. Put a face that has a comma in \"quotes\"."
  no-rods: "These dice never give a rod.\nKeep at least one colour in play."
  not-two-dice: "Grid capture uses two dice, and this has {n}.\nGive two, each on a line of its own: “- faces: [1, 2, 3, 4, 5, 6]”."
  capture-faces: "These faces cannot be used in grid capture.\nUse whole numbers from 0 to {most}, not all of them 0."
  cannot-fill: "These dice can never fill {cells} cells exactly.\nThe nearest size that works is “columns: {columns}” and “rows: {rows}”. Another mode would work too."
  capture-never-fits: "These areas do not fit the paper even with {least} mm cells.\nUse fewer columns, rows or games to a page, or larger paper."
  cell-chosen: "10 mm cells do not fit, so these are {cell} mm.\nSet “cell: {cell}mm” to agree, or use larger paper."
  capture-has-two: "Grid capture has two players.\nGive two, or remove “players”."
  only-for-capture: "“{key}” is only for grid capture.\nRemove it, or add “game: capture”."
  pack-figure-too-big: "This figure is too large for a “pack” task at true size.\nUse figures of at most {columns} columns and {rows} rows, or leave “pack” out."
  too-few-tasks: "These figures and dice give only {n} different “{type}” tasks for one sheet.\nLower “count”, leave “{type}” out, or give more or other figures."
  level-not-met: "These figures and dice do not always give a “{type}” task at the level “{level}”, so some are easier or harder.\nGive more figures, or choose another level."

  # Class lists
  not-a-pupil: "This is not a pupil.\nWrite a name, or a name and a level: “Aino: easy”."
  not-a-class-list: "{file} cannot be read as a class list.\nSave it as .xlsx with no password, or as .csv or .txt."
  no-pupils: "The class list has no names.\nWrite one name on each row."
  which-column: "It is unclear which column holds the names: {known}.\nSay which with the option “name-column”, as in “name-column: 2”, or “2+1” for first and last names."
  which-sheet: "It is unclear which sheet holds the class: {known}.\nSay which with the option “list-sheet”."
  no-such-column: "The class list has no column “{text}”.\nGive its heading, its letter or its number."
  row-skipped: "This row was not read as a pupil: {text}\nIf it is one, put the name under a heading “Name”."
  encoding-guessed: "The file was read as {encoding}.\nIf letters come out wrong, save it as UTF-8 or set “list-encoding”."
  name-order-guessed: "The list has no headings, so names are printed in the order of the columns: {name}.\nTo swap them, set “name-column: {swapped}”."
  name-column-guessed: "The list has no headings, so the names were taken from column {column}: {name}.\nTo change that, set “name-column”."
  level-column-guessed: "The list has no headings, and column {column} was read as levels.\nIf it is not, set “level-column: none”."
  no-such-sheet: "No one sheet has the name or id “{text}”.\nGive the name as it is in the class list, or the id from the key."
  nothing-per-pupil: "No material is “per: pupil”, so there are no pupils' own files.\nAdd “per: pupil” to a material."

  # Commands and records
  unknown-flag: "There is no option {text}.\nSee “{command} --help”."
  missing-argument: "{text} is missing.\nSee “{command} --help”."
  bad-usage: "{text}\nSee “{command} --help”."
  score-what: "Give either files, or one round.\nFor example: rodprint score --figure XXX/XXX --roll 1,1,1,0,0"
  analyze-what: "Give one config, or figures.\nFor example: rodprint analyze class-kit"
  csv-name: "The class table needs games to read, and a name that ends in .csv.\nFor example: rodprint score a.pdf b.pdf --csv class.csv"
  nothing-to-analyze: "The config has no boards or capture sheets.\nAdd a material of the kind “board” or “capture-sheet”."
  not-a-checker: "This is not a rodprint checker, or its fields have been lost.\nFill in NAME-checker.pdf and use Save, not Print to PDF."
  not-a-record: "This is a config, not the record of a game.\nA record has “players” and their rounds, and may name its config with “config”."
  no-such-board: "There is no board {number}: the game has {n}.\nCheck the number, and “boards” or “config”."
  not-on-board: "The player's board has no figure {text}.\nIts figures are: {known}."
  record-needs-boards: "Figure {text} is on no known board.\nAdd “boards” or “config” to the record, or give the figure's shape."
  too-many-rounds: "The game has only {rounds} rounds.\nRemove this one, or change “rounds”."
  record-needs-turns: "A game in the mode “{mode}” cannot be checked from this.\nList its “turns”, each with a “throw” and a “block”. In the race modes, “throws” is enough."
