# What the studio says about keeping work, saving files, and what the browser stores.
keeping:
  go-back: Go back to the lesson
  state:
    saving: Keeping…
    saved: Kept in this browser
    no-names: Kept without the names
    failed: Not kept
drafts:
  unused: The names that you typed are not in the lesson yet.
  use: Add them first
  save-without: Save without them
  discard-ask: Throw away your changes?
  discard: Throw away
  keep: No, keep them
saves:
  open: Open the pupils' pages, {name}
  outdated: 'The lesson has changed since these were made: {names}. Save them again, so that pages and answers match.'
storage:
  title: What is stored
  what: This browser keeps your lessons with their pupils and files, unfinished work, and the games in Class results. Anyone who uses this browser as you can open them. A school may clear them when you sign out, so save what matters as a file.
  ask: Keep pupils' names in this browser?
  shared: The studio was opened from a file. Any other web page that is opened from a file on this computer may read what it keeps.
  if-not: If you say no, names are still printed, but lessons are kept without them.
  'yes': Keep names
  'no': Do not keep names
  earlier: If you turn this off, a lesson that already has names keeps them until you change or remove it.
  other-copy: Firefox keeps lessons separately for each copy of this file. Lessons that you made with another copy are still there. Open that copy, or give this one its name and folder.
  remove: Remove everything
  remove-ask: Remove all lessons, names and games that rodprint keeps here? This cannot be undone.
  removed: Everything has been removed. Files that you saved are still in your downloads.
  not-removed: The browser did not remove everything. Try again, or clear the site data in its settings.
  opening: Opening your work…
  no-answer: This browser's storage does not answer, so kept lessons cannot be opened just now. You can still make a lesson, and save it as a file.
results:
  clear: Remove all files
  clear-ask: Take all these files out of the results?
figure-editor:
  edit-set: Change “{name}”…
  open-ask: Add the set to the figures that are here, or replace them?
  open-add: Add
  open-replace: Replace
form:
  figures-replaced: This takes the place of your own figures. Undo brings them back.
class:
  board-in-turn: The next in turn
  same-grade: Same as the class
print:
  as:
    pdf: PDF
    html: Web page
  absent: This lesson has none.
  nothing-dealt: Nothing was changed, since dealing again gives this lesson the same sheets. Only tasks and made-up boards vary.
