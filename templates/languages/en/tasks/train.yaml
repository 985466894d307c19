name: [Length of a row]
wording:
  prompt: How long is the row of rods?
  caption: Length
  drill: How long is each row?
  bare: Add.
  in-cm: The numbers are lengths in centimetres.
