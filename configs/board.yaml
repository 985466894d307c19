# A board with figures that you draw yourself.
version: 1
# language: fi          # fi, sv, en or uk; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
pupils: 1               # or more, or names, or a class list

figures:                # X is a square, and a dot is none
  boat: |
    XXXXXXX
    .XXXXX.
  house: |
    ..X..
    .XXX.
    XXXXX
    XXXXX
    XX.XX

materials:
  - kind: board
    figures:
      - boat
      - {shape: house, title: {en: House, fi: Talo}, color: orange}
      - {shape: house, turn: 90}
      - XXXX/XXXX/XXXX/XXXX
      - .XXXX./XXXXXX/XXXXXX/.XXXX.
      - fish              # the shipped sets' figures can be used by name
    # balance: yes      # adds figures until the board is as good as the ready-made ones
    # show-area: yes
    per: pupil
