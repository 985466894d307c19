figure-editor:
  by: Designed by
pile:
  next: Next pupil
  nobody: Nobody
  progress: "Pupils who have a figure: {done} of {all}"
  waiting: "Still to draw: {names}"
  no-names: Give the pupils' names on the Class tab, and each gets their own figure on their board.
  how: Press “Next pupil”, draw their figure, and press it again. Press “Done” when the pile is empty.
  remove-unsigned: Remove the {n} figures that are nobody's
  remove-unsigned-one: Remove the figure that is nobody's
  dropped: The figures of {names} are now in the lesson.
  steps:
    title: The class's own figures
    design: Photocopy the page “Design a figure”, and let each pupil draw one.
    draw: Press “Change the figures…” below, and copy their drawings in place of ours.
    print: Save the PDF. Each pupil gets a fair board that has their own figure.
generous:
  spare: Leave out figure {letter}, and the board expects about {total} points.
  no-spare: Leaving out a figure would not bring it nearer. Choose a figure, and press “Suggest a square”.
  hint-add: Add the yellow square, and the board gives about {points} points less.
  hint-remove: Remove the yellow square, and the board gives about {points} points less.
  no-hint: No single square of this figure would bring the board nearer. Try another figure.
