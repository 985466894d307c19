materials:
  per: {match: För varje bord i turneringen}
