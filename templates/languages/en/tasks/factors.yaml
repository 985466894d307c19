name: [Rows of one colour]
wording:
  prompt: Which rods make exactly {whole} in a row of one colour? Mark all their lengths.
  drill: Which rods make the length exactly, in a row of one colour? Mark all of them.
