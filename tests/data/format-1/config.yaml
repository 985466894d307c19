version: 1
title: Kaikki avaimet
language: fi
paper: 210 x 297 mm
theme: theme.yaml
wording: wording.yaml
seed: 4
pupils: [Aino, {name: Eino, level: easy}]
group-size: 2
rounds: 3
rod-colors: hungarian
packing-dice: {red: [1, 1, 2, 2, 0, 0], yellow: none}
group-by-pupil: false
pdf-per-pupil: false
two-sided: false
materials:
  - {kind: board, set: set.yaml, cell: 10mm, show-area: true, inner-grid: false, per: pupil}
  - {kind: board, generate: 4, level: easy, areas: 10-18, holes: true}
  - {kind: dice, dice: [{name: Oma, color: green, faces: [1, 2, 3, a, b, c]}], size: 2cm, style: stickers, marks: numerals}
  - {kind: grid, cell: 5mm, style: dots, columns: 9, rows: 9, bold-every: 3, color: blue, weight: 0.3, margin: 2cm, orientation: landscape, scale-check: false}
  - {kind: rods, sets: 2, cell: 10mm}
  - {kind: conversion-table, title: Taulukko}
  - {kind: rules, game: capture, mode: territory-chain}
  - {kind: score-sheet, players: 2, checker: false, paper-checker: false, per: group}
  - {kind: capture-sheet, columns: 5, rows: 4, cell: 8mm, mode: overshoot-if-room, exact-rule: exact-skip, per-page: 2, per: pair}
  - {kind: worksheet, tasks: [area, volume], count: 3, level: easy, copies: 1}
