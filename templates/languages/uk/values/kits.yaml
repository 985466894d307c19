diplomas: {winners: [Перші троє, переможці], everyone: [Усі учні], nobody: [Ніхто]}
per: {match: [Стіл турніру, матч]}
