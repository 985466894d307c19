# A whole lesson of the packing game: boards, dice, score sheets and rules.
# A line that starts with # is a note. Remove the # to take a setting into use.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
# title: Class 3B       # printed on every page
pupils: 24              # or names, as in [Aino, Eino], or a class list, as in class.xlsx
group-size: 4           # players at one table
rounds: 4
# rod-colors: cuisenaire
# packing-dice:         # house rules: other faces, or fewer colours for the youngest
#   red: [1, 1, 2, 2, 0, 0]
#   yellow: none

materials:
  - kind: board
    set: [animals, buildings, letters, shapes]    # the players at a table get different sets
    balance: true       # under other rules, the weaker sets get a figure more, so that all are equally good
    per: pupil
  - kind: dice
    dice: packing
    per: group
  - kind: score-sheet
    per: group
  - kind: rules
    game: packing
    per: group
  - kind: conversion-table  # to show to the class, if there is no time to make the dice
  - kind: teacher-page
    game: packing
