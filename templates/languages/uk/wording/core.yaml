# Terms: rod паличка, die кубик, roll кидок, square клітинка, board поле, capture sheet аркуш, layer шар,
# points бали, round раунд, turn хід, block блок, home row стартовий ряд, miss промах, dead end глухий кут.
# A pupil's gender is unknown and a name cannot be declined: so no past tense about a pupil ("випало",
# not "ти кинув"), and {name} is always a subject or a label.
# Grid capture has no words of conquest (захоплення, територія): many readers have fled a war.
decimal-mark: ","
times: ·
break-after: ""
name: Ім’я
names: Імена
game: {packing: Гра «Пакування», capture: Гра «Займи клітинки»}
level: {easy: легкий, medium: середній, hard: складний}
layer: {lower: нижній шар, upper: верхній шар}
millimetres: мм
