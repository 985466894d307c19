diplomas: {winners: [De tre bästa, vinnarna], everyone: [Alla elever], nobody: [Ingen]}
per: {match: [varje match]}
