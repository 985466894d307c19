# Paper rods to cut out.
version: 1
# language: fi          # fi or en; by default the computer's own
# paper: Letter         # A4 unless you say otherwise
# theme: ink-saving     # black and white, for the photocopier
pupils: 1               # one set for each

materials:
  - kind: rods
    per: pupil
