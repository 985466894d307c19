name: [Find the mistake]
wording:
  prompt: The points are wrong. Find the mistake and put it right.
  caption: Correct points
  why:  # in the key, and on the back of a card
    both-layers: The area counts only once, even with two layers.
    perimeter: The perimeter was added, not the area.
    rods-for-area: The number of rods was added, not the area.
    area-miscounted: The area was miscounted.
    added: The empty squares were added, not taken away.
    lower-layer-only: The upper layer’s empty squares were forgotten.
    empty-doubled: Each empty square costs just one point.
    whites-as-empty: The white rods were taken for empty squares.
    from-area: The empty squares were taken from the area.
    empty-miscounted: The empty squares were miscounted.
    rods-for-volume: The rods left over were counted, not measured.
    base-too: With rods left over there are no plus points.
    empty-too: With rods left over, empty squares do not count.
    left-miscounted: The rods left over were measured wrongly.
    left-forgotten: The rods left over were forgotten.
    left-doubled: The rods left over were taken away twice.
    other: The points were worked out wrongly.
keys:
  claim:
    label: Wrong points
    help: "What the sheet claims that the packing gets."
  mistake:
    label: Mistake
    help: "How the wrong points came about."
problems:
  claim-is-right: "This packing does get {points}, so there is no mistake to find.\nGive other points, or leave them empty."
  no-such-mistake: "This mistake cannot be made with this packing.\nChoose another mistake, or leave it empty."
