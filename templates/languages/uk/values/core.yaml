level: {easy: [Легкий, легко], medium: [Середній, середньо], hard: [Складний, складно, важкий]}
game: {packing: [Пакування], capture: [Займи клітинки]}
per: {pupil: [Учень, учня], pair: [Пара, пару], group: [Стіл, група, групу]}
theme: {color: [Кольоровий], ink-saving: [Чорно-білий]}
rod-colors: {hungarian: [Угорські], cuisenaire: [Кюїзенера]}
scoring: {standard: [Звичайний], beginner: [Для початківців]}
support: {large: [Великий шрифт], capitals: [Великі літери], fewer: [Менше завдань]}
flag: {"true": [так], "false": [ні]}
none: {none: [Немає]}
unit: {mm: [мм], cm: [см]}
