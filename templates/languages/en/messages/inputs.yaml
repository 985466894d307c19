problem:
  not-plain-text: "This is not a plain text file.\nSave it from Notepad as UTF-8 text, or from Excel as .xlsx or .csv."
  broken-encoding: "This line has characters that cannot be read.\nRetype them, and save the file as UTF-8."
  empty-file: "The file is empty.\n“rodprint init” writes a config to start from."
  tabs: "This line is indented with a tab, and its level is unclear.\nUse spaces, and line it up with the lines that it belongs to."
  bad-indent: "This line does not line up with those above it: {text}\nKeys that belong together start in the same column. Each item of a list starts with “- ”."
  no-colon: "This line has no colon: {text}\nWrite it as “key: value”."
  open-bracket: "The bracket that opens here is not closed properly.\nEnd the list with ], put commas between its items, and put any item with # or : in quotes."
  open-quote: "The quote that opens here is not closed properly.\nAdd the closing quote, and use / in place of any \\."
  needs-quotes: "This value starts with a sign that YAML reserves ({mark}).\nPut the value in \"quotes\"."
  two-documents: "A second document starts here.\nRemove the line “---”."
  strange-mark: "“{mark}” cannot be used in a figure.\nDraw cells with X and gaps with a dot."
  mixed-marks: "The figure has both {first} and {second}, and either could be a cell.\nDraw cells with X and gaps with a dot."
  spaces-in-figure: "The figure has spaces in a row, or rows that start in different columns.\nDraw every gap with a dot, and start all rows in the same column."
  drawing-needs-block: "The figure's first row is on the line of its name.\nPut | after the colon, and all the rows on the lines below."
  no-cells: "The figure has no cells.\nDraw cells with X and gaps with a dot."
  figure-in-pieces: "The figure is in {n} pieces: the cell in row {row}, column {column} is not joined to the first.\nCells must join edge to edge; a corner is not enough."
  not-a-pupil: "This is not a pupil.\nWrite a name, a name and a level (“Aino: easy”), or keys: “{name: Aino, table: 2}”."
  not-a-class-list: "{file} cannot be read as a class list.\nSave it as .xlsx or .ods with no password, or as .csv or .txt."
  no-pupils: "The class list has no names.\nWrite one name on each row."
  which-column: "It is unclear which column holds the pupils' names: {known}.\nSay which with the option “name-column”: such as “B”, “B+A” for first and last names, or “all” if every cell is a pupil."
  which-sheet: "It is unclear which sheet holds the class: {known}.\nSay which with the option “list-sheet”."
  no-such-column: "The class list has no column “{text}”.\nGive its heading, its letter or its number."
  row-skipped: "This row was left out ({what}): {text}\nIf it is a pupil, write it like the other pupils' rows."
  code-page-guessed: "The file was read as {encoding}.\nIf letters come out wrong, save it as UTF-8."
  encoding-guessed: "The file was read as {encoding}.\nIf letters come out wrong, save it as UTF-8 or set “list-encoding”."
  name-order-guessed: "No heading says which name is which, so they are printed in the order of the columns: {name}.\nTo swap them, set “name-column: {swapped}”. If each cell is a pupil, set “name-column: all”."
  name-column-guessed: "The list has no headings, so the names were taken from column {column}: {name}.\nTo change that, set “name-column”."
  level-column-guessed: "The list has no headings, and column {column} was read as levels.\nIf it is not, set “level-column: none”."
  name-column-chosen: "The rows name several people. The pupils were taken from the column “{heading}”: {name}.\nTo change that, set “name-column”."
  only-surnames: "No first names were found, so only surnames are printed: {name}.\nName both columns with “name-column”, as in “B+A”."
  one-or-two-names: "It is unclear whether this is one pupil or two: {text}\nSet “name-column: all” for two, or “name-column: A” for one."
  rows-hidden: "{n} hidden or filtered rows were left out: {rows}.\nTo print for those pupils too, show the rows and save the file."
  rows-hidden-one: "Row {rows} is hidden or filtered, and was left out.\nTo print for that pupil too, show the row and save the file."
  row-doubtful: "“{text}” was read as a pupil, but its row is unlike the others.\nIf it is not a pupil, remove the row."
  row-struck: "“{text}” is struck through, but was read as a pupil.\nTo leave the pupil out, hide or remove the row."
  column-hidden: "The column “{heading}” is hidden, and was not read.\nTo use it, show it, or give “{column}” in “name-column” or “level-column”."
  cell-error: "Cell {cell} shows {text}, so {name} was read without it.\nCorrect the cell and save the file."
  formula-unsaved: "Cell {cell} has a formula whose result is not saved in the file.\nOpen the file in Excel or LibreOffice, and save it again."
  list-needs-module: "{file} cannot be opened, because the Python module “{module}” is not installed.\nInstall rodprint again, or save the list as .csv."
  unknown-language: "There are no pages in the language “{text}”, so {name} gets the class's language.\nThe languages are: {known}."
  unknown-support: "“{text}” is not a kind of support, so {name} does not get it.\nThe kinds are: {known}."
  list-is-markup: "This is a web page or other marked-up text, not a list of names.\nOpen it in Excel or LibreOffice, and save it as .xlsx or .csv."
  comma-guessed: "Each row was read as one pupil, surname first: “{text}” is printed as {name}.\nIf a row has two pupils, set “name-column: all”. If this is right, set “name-column: A”."
  name-turned: "A name with a comma was read surname first, and is printed as {text}.\nTo print it as it is typed, give it as “name”. Two pupils need an item each."
  note-left-out: "A note or a number beside the name {text} is not printed.\nTo print it, give the whole text as the pupil's “name”."
  row-repeated: "“{text}” is on several rows, as most names are, and was read as a pupil each time.\nIf it is one pupil, remove the other rows."
  names-need-dashes: "These lines run together, since nothing parts the names.\nStart each pupil's line with “- ”."
  unknown-grade: "“{text}” is not a grade from 1 to 6, so {name} gets the class's grade.\nWrite it as a number, such as 3."
  rows-alike: "The same goes for {n} more rows: {rows}.\nCheck those too."
  rows-alike-one: "The same goes for one more row: {rows}.\nCheck that too."
  comma-in-note: "A comma inside the brackets ends this pupil in the middle of a note.\nRemove the note, or put the name and its note in \"quotes\"."
  column-seen: "The class list also has the column “{heading}”.\nTo use it, set “{key}: {value}”."

# Why a row of a class list is no pupil
left-out:
  heading: headings
  title: above the headings
  above-heading: a name above the headings
  repeated-heading: the headings again
  hidden: hidden or filtered
  merged: part of the row above
  same-pupil: the same pupil again
  adult: a teacher or a guardian
  group: a group's name
  unknown-heading: headings
  empty: empty
  no-name: no name
  error: a formula that failed
  unsaved: a formula with no saved result
  label: a title, a label or a total

# Why a pupil's row is shown first in the studio's review
in-doubt:
  row-doubtful: Unlike the other rows. Is it a pupil?
  row-struck: Struck through. Is it a pupil?
  row-repeated: The same name again. Is it another pupil?
