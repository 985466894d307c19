diplomas: {winners: [The first three], everyone: [Everyone], nobody: [Nobody, none]}
per: {match: [Each table of the tournament]}
