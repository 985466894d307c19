problem:
  not-a-zip: |-
    This zip file cannot be opened.
    It is damaged or has a password. Save the lesson again, or unpack it and open its files together.
  not-a-lesson: |-
    There is no lesson in this.
    Open a .yaml or .zip file that was saved from the studio. A class list goes in a lesson's Class tab.
  several-lessons: |-
    There are several lessons in this: {known}.
    Open one at a time, together with the files that it names.
