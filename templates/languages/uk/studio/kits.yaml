materials:
  per: {match: На кожен стіл турніру}
