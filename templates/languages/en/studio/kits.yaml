materials:
  per: {match: For each table of the tournament}
