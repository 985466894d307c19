# A table for playing the packing game with one ordinary die.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
pupils: 4               # one table for every four

materials:
  - kind: conversion-table
    per: group
