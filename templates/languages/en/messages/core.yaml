# What the commands say in the terminal. In a problem, the cause comes before \n and the fix after it.
did-you-mean: "Did you mean “{guess}”?"
warning: warning
interrupted: Stopped. Earlier files are as they were.
watching: Waiting for a change. Ctrl+C stops.
checked: no problems.
cannot-open: Could not open {file}. Open it from the folder.
no-winner: No winner.
layer: Layer {number}
stage: {boards: Boards, sheets: Pages, checkers: Checkers, odds: Odds, pdf: PDF, svg: SVG, png: PNG}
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
  print-but-two-sided: "But print pages {pages} on both sides, flipping on the long edge."
  print-two-sided: "Print at 100 % (actual size), on both sides, flipping on the long edge."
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
  instructions: letters in a worksheet's instructions
  materials: materials in a config, or dice, sets or players in a list
  pupils: pupils
  pages: pages from one config
  figure-cells: cells in a figure or a block
  board-figures: figures on a board
  generated-boards: generated boards in one material
  tasks: worksheet tasks in one material
  grid-lines: cells along a side of a grid
  grid-dots: dots in a grid
  picture-size: kilobytes in a picture that is not SVG
  picture-pixels: pixels in a picture
  svg-size: kilobytes in an SVG picture
  svg-elements: elements in an SVG picture, with reused ones written out
  fonts: fonts of your own
  font-size: kilobytes in a font
  workbook-size: kilobytes in a workbook, packed or unpacked
  list-size: kilobytes in a class list that is text
  list-rows: rows in a class list
  list-columns: columns in a class list
  filled-pdf-size: kilobytes in a filled checker
  request-size: kilobytes in a lesson and its files, in the studio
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
  cannot-write: "Cannot write here: {reason}. Earlier files are as they were.\nChoose another folder with -o."
  cannot-print: "Cannot write the command's output: {reason}.\nMake room, or send the output elsewhere."
  disk-full: "The disk is full. Earlier files are as they were.\nMake room, or choose another folder with -o."
  file-locked: "This file is in use or write-protected. Earlier files are as they were.\nClose it in your PDF viewer, and try again."
  file-kept: "This file was not rodprint's, or had been changed.\nIt is kept as {file}."
  already-exists: "This file exists, and is left as it is.\nGive another name with -o."
  same-name: "This config would overwrite the files of {other}.\nRename one of them."
  ready-not-own: "The ready config was built, not this file.\nTo build yours, run: rodprint build {name}.yaml"
  not-a-font: "{file} is not a font.\nUse a .ttf, .otf or .ttc file."
  color-font: "{file} is a colour font, and its colours cannot be printed.\nEmoji are printed as outlines without it. For one in colour, give the face a picture."
  no-font-has: "No font has the letter “{letter}” ({name}).\nName a font that has it with the option “font”, as in “font: MyFont.ttf”."

  # YAML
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
  phrases-unused: "These phrases are no longer printed: {known}.\nRemove them. “rodprint init wording-en” writes a file with today's phrases."
  unknown-blank: "The phrase “{key}” has no blank called “{blank}”, so the usual phrase is printed in its place.\nChange it to use only these blanks: {known}."

  # Figures and boards

  # Other materials
  per-needs-pupils: "“per: {per}” needs to know the pupils.\nAdd “pupils: 24” or a class list, or use “copies”."

  # Class lists
  no-such-sheet: "No one sheet has the name or id “{text}”.\nGive the name as it is in the class list, or the id from the key. Ids follow the seed, which is now {seed}: use the one that the sheet was made with."
  nothing-per-pupil: "No material is “per: pupil”, so there are no pupils' own files.\nAdd “per: pupil” to a material."

  # Commands and records
  unknown-flag: "There is no option {text}.\nSee “{command} --help”."
  missing-argument: "{text} is missing.\nSee “{command} --help”."
  bad-usage: "{text}\nSee “{command} --help”."
