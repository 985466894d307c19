# The studio's own words. Labels of options, kinds and ready configs are in ../options/.
common:
  add: Add
  cancel: Cancel
  close: Close
  done: Done
  remove: Remove
  remove-named: Remove {name}
  language: Language of the studio
  file-line: "{file}, line {line}"
  unreadable: The file could not be read. If it is a folder, choose the files that are in it.
home:
  title: Maths games, ready to print
  lead: Boards that real rods fit, dice to fold, and worksheets with answers.
  steps:
    pick: Pick a lesson
    class: Paste your class
    print: Print
  open: Open a file
  results: Class results
  yours: Your lessons
  all: Show all {n}
  duplicate: Make a copy of {name}
  removed: “{name}” was removed.
  private: Everything is made on this computer. Your pupils' names never leave it.
  grade: "Grade {n}"
  choose-grade: "Choose your grade to see its topics and worksheets. It is remembered for next time."
  more: "More to print: dice, paper, a tournament…"
  less: Show less
  sections:
    games: The two games
    grade: Topics for your grade
    lessons: Whole lessons
    materials: One thing at a time
lesson:
  back: All lessons
  name: Name of the lesson
  unnamed: Lesson
  undo: Undo
  redo: Redo
  has-error: has an error
  unreadable: The lesson's text has an error, so the forms cannot read it. Mend the text, or undo.
  mend: Open the text
tabs:
  class: Class
  materials: Pages
  settings: Settings
  print: Print
  text: Text
keeping:
  failed: This browser could not keep your changes.
  failed-fix: Its storage is full or turned off. Save the lesson as a file before you close the page.
  leave: This browser could not keep your changes. Leave the lesson and lose them?
  other-tab: This lesson was changed in another tab. So that neither loses anything, your changes here are now in “{name}”.
  not-here: That lesson is not in this browser. A lesson moves to another computer as a file.
work:
  starting: Getting ready to make pages…
  page: Making the page…
  sheets: Going through the sheets…
  file: Making the file…
  cancelled: Stopped. The page does not have your last change.
  again: Try again
desk:
  title: The page as it will print
  page-keys: The page. The left and right arrow keys turn it.
  whose: Whose sheet
  sheet: Sheet {number} of {total}
  page: Page {number} of {total}
  previous: Previous page
  next: Next page
  key: Answers
  zoom: Larger
  card: Print this on card
  paper: "Paper: {paper}"
  behind: You are looking at the last page that worked.
  show-error: Show me
form:
  more-options: More options
  given: "{n} in use"
  unset: Not set
  or: or
  other-paper: Another size
  paper-size: Width and height
  paper-example: 210 x 280 mm
  less: "{name}: less"
  more: "{name}: more"
  choose-file: Choose a file
  own-file: Use a file of your own
  own-color: Another colour
  faces: "Faces: {name}"
class:
  names: Your pupils' names
  paste: Paste or type the names here, one on each line. Cells copied from a spreadsheet work too.
  read: Read the names
  choose-file: Choose or drop a class list
  private: The names stay on this computer.
  earlier: Same class as in “{name}” ({n})
  count: Or just the number of pupils
  count-help: The sheets then have a line for the name.
  size: "{n} pupils"
  size-one: "{n} pupil"
  replace: Change the class
  no-names: Take the names off
  from-file: The class is read from {name}.
  review-file: Check and correct
  names-unused: These pages are not yet printed for each pupil, pair or table.
  use-names: Print for the whole class
  add: Another pupil's name
  name: Name
  name-of: Name of pupil {number}
  level: Level
  table: Table
  language: Language
  support: Support
  same-language: Same as the lesson
  unseated: "No table yet: {names}. Give one, or a new table is made."
  more: "Language, support and removing: {name}"
  next: Next, the pages
review:
  title: Is this your class?
  help: Correct a name, or untick a row. Only the columns that are read are kept in the lesson.
  sheet: Sheet of the workbook
  used: In the class
  printed: Name on the sheets
  swap: Swap first and last names
  column: What is in column {name}
  also: Also read “{name}”
  unread: These columns are read only if you choose them.
  not-read: Not read
  use-row: "In the class: {name}"
  name-on: Name on line {line}
  left-out: Left out
  left-out-count: "{n} rows left out"
  left-out-count-one: "{n} row left out"
  more-rows: "{n} more rows are read but not shown."
  more-rows-one: "{n} more row is read but not shown."
  use: Use these {n} pupils
  use-one: Use this pupil
materials:
  add: Add pages
  per: {pupil: For each pupil, pair: For each pair, group: For each table}
  sheets: "{n} copies"
  sheets-one: "{n} copy"
  up: Move {name} earlier
  down: Move {name} later
print:
  download: Save PDF
  pupils: The pupils' pages
  pages: "{n} pages"
  pages-one: "{n} page"
  true-size: Print at 100 %, or “Actual size”.
  not-fit: With “Fit to page”, the rods will not fit.
  card: Pages {pages} go on card.
  card-one: Page {pages} goes on card.
  one-sided: Print on one side.
  two-sided: Print on both sides, flipping on the long edge.
  open: Open it to print
  saved: "{name} is in your downloads."
  failed: The file could not be made.
  keys: Answer keys
  keys-help: For you, in the order of the class list.
  also-keys: Save the answer keys
  checkers: Checkers
  checkers-help: Score sheets that check the pupils' points on a tablet or a computer.
  also-checkers: Save the checker
  each: A PDF for each pupil
  each-help: To send home, or to put in each pupil's own folder.
  reprint: One pupil again
  reprint-name: For one who lost theirs. The sheets are as before, unless the lesson has changed.
  reprint-code: Type the code from the bottom corner of a sheet, or of its answers.
  new-versions: New versions
  new-versions-help: The same lesson with other tasks and made-up boards, for next week.
  deal: Deal again
  new-versions-made: This is now version {number}. Undo brings the earlier sheets back.
  lesson: This lesson as a file
  lesson-help: To keep, or to open on another computer. It has the pupils' names in it.
  save: Save
  save-lesson: Save the lesson as a file
  all: Everything at once
  all-help: All of these, and each page as an SVG for a cutting machine.
text:
  label: The lesson as YAML
  help: "The forms write this text, and you can too. A line that starts with # is a note."
  problems: What is wrong
  line: Line {line}
  files-added: "Added to the lesson's files: {names}"
  add-files: Add files that the text names
