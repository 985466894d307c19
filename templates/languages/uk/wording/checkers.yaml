# A PDF form's fields cannot show Cyrillic, so `call`, `ending`, `verdict` and `board-taken` are read
# in the HTML checker and in `rodprint score`.
call:
  drawn: "{name} малює {throw} і має {cells}"
  filled: "{name} викидає {throw} і заповнює свою половину"
  zero: "{name} викидає 0 і пропускає хід"
  too-big: "{name} викидає {throw}: забагато, бо вільних клітинок лише {n}"
  stranding: "{name} викидає {throw}: глухий кут, бо {n} клітинок не заповнити жодними кидками"
  stranding-one: "{name} викидає {throw}: глухий кут, бо {n} клітинку не заповнити жодними кидками"
  stranding-few: "{name} викидає {throw}: глухий кут, бо {n} клітинки не заповнити жодними кидками"
  no-room: "{name} викидає {throw}: для блока немає місця"
fault:
  wrong-size: не та кількість клітинок
  block-in-pieces: складається з окремих частин
  loose-block: не торкається ні стартового ряду, ні своїх клітинок
  cell-taken: накриває зайняту клітинку
  off-the-sheet: виходить за край аркуша
  crosses-the-line: за середню лінію ще не можна
  miss-drawn: це промах, тож малювати не можна
  wrong-pass: для блока є місце, тож пропускати хід не можна
  impossible-roll: на кубиках таке не випадає
  game-over: гра вже закінчилася
ending:
  filled: "Перемагає {name}: половину заповнено"
  too-big: "Перемагає {name}, бо {other} викидає забагато"
  stranding: "Перемагає {name}, бо {other} потрапляє в глухий кут"
  most-cells: "Перемагає {name}: {cells} клітинок проти {fewer}"
  most-cells-one: "Перемагає {name}: {cells} клітинка проти {fewer}"
  most-cells-few: "Перемагає {name}: {cells} клітинки проти {fewer}"
  crossed-first: "Перемагає {name}: клітинок порівну, по {cells}, але лінію перейдено раніше"
  tie: "Нічия: клітинок порівну, по {cells}"
  deadlock: "Нічия: ніхто вже не може закінчити"
  open: "Гра триває, рахунок {first} : {second}"

score:
  title: Таблиця балів
  player: Гравець
  board: Поле
  round: Раунд
  figure: Фігура
  area: Площа
  layers: Шари
  left: Довжина зайвих
  claim: Мої бали
  working: Обчислення
  points: Бали
  total: Разом
  game: Гра
  sheet: Аркуш
  mode: Спосіб перемоги
  starter: Хто починає
  crossed: Перший за лінією
  won: Хто переміг
  wins: Перемоги
  throws: Кидки
  cells: Зайнято клітинок
form:
  title: Перевірка балів
  packing-lead: Введи числа з кубиків, латинську літеру фігури й кількість шарів. Якщо є зайві палички, введи їхню довжину разом. Потім введи свої бали.
  one-layer-lead: Введи числа з кубиків і латинську літеру фігури. Якщо є зайві палички, введи їхню довжину разом. Потім введи свої бали.
  capture-lead: Введи кидки кожного гравця через пробіл. Якщо блок не вмістився, допиши латинську x (9x). Гравці — це 1 і 2. У способах 3a і 3b гра закінчується, коли обом поспіль бракує місця або коли введеш зайняті клітинки.
  board-hint: номер чи код поля або ім’я власника
  notice: У цій програмі перевірка не працює. Відкрий файл у Chrome або Firefox.
  verdict: Перевірка каже
  winner: Переможець
  notes: Примітки
  wins: "Спільна перемога: {names}"
  wins-one: Перемагає {names}
  leads: "Попереду: {names}"
verdict:
  summary: "Кидок {roll}, фігура {figure}:"
  right: Правильно!
  best: "Найкращий результат на цій фігурі: {best}"
  impossible-roll: На кубику «{die}» немає числа {count}
  does-not-fit: Ці палички не вкласти у два шари так, щоб довжина зайвих була {left}
  does-not-fit-one: Ці палички не вкласти в один шар так, щоб довжина зайвих була {left}
  too-much: Клітинок для твоїх паличок треба {placed}, а є лише {room}. Перевір, які палички зайві
  cannot-leave: Із твоїх паличок не скласти довжину {left}. Перевір, які палички зайві
  too-many-layers: У цій грі лише один шар
  figure-reused: Фігуру {figure} вже використано
  wrong-points: Твоя відповідь {claim} неправильна
  withheld: "Одна із зайвих паличок уміщується: з нею маєш {best}"
  unchecked: Чи вміщуються палички, не перевірено
  not-checked: "Цей раунд не перевірено на планшеті, тому його ще не зараховано"
  unfinished: "Ще треба заповнити: {fields}"
  not-a-number: "{fields}: введи ціле число"
  not-layers: "Шари: введи 1 або 2"
  not-an-area: "Площа: введи число від 1 до {most}"
  no-such-figure: "Фігура: введи латинську літеру від A до {last}"
  no-such-board: "Поле: введи число від 1 до {most} або ім’я чи код зі свого поля"
  no-such-sheet: "Аркуш: введи число від 1 до {most}"
  no-such-mode: "Спосіб перемоги: введи 1a, 1b, 1c, 2a, 2b, 3a або 3b"
  not-a-player: "{fields}: введи 1 або 2"
  not-throws: "Кидки: введи числа через пробіл"
  capture-impossible-roll: "{name}: на кубиках не може випасти {number}"
  capture-game-over: "{name}: кидок {number} зроблено після кінця гри"
  capture-wrong-cells: "{name}: твої кидки разом дають {number} клітинок"
  capture-wrong-cells-one: "{name}: твої кидки разом дають {number} клітинку"
  capture-wrong-cells-few: "{name}: твої кидки разом дають {number} клітинки"
  capture-too-many-cells: Клітинок у вас разом {number}, а на аркуші їх лише {most}
board-taken:
  number: Поле {number}
  own: Поле {id} ({name})
  id: Поле {id}
  differs: "Узято {board}, але {name} має {own}"
  not-theirs: "Узято {board}, але грає {name}"
  namesakes: "{board} — це здогад: з таким іменем є кілька полів. Введи код свого поля"
  guessed: "{board} — це здогад. Введи ім’я чи код зі свого поля"

screen:
  who-plays: Хто грає?
  change-players: Змінити гравців
  tap-name: Натисніть свої імена в тому порядку, як сидите.
  type-name: Введіть свої імена в тому порядку, як сидите.
  same-players: Ті самі гравці
  who-starts: Хто починає?
  start: Почати
  standings: Гравці та їхні бали
  turn: Ходить {name}
  round-of: Раунд {round} із {rounds}
  round-of-player: "{name}, раунд {round}"
  still-open: "Ще не закінчено:"
  ask-roll: Що випало?
  ask-figure: Яка в тебе фігура?
  ask-area: Скільки клітинок у твоїй фігурі?
  ask-layers: Скільки шарів?
  ask-left: Є зайві палички? Натисни на них.
  ask-points: Скільки в тебе балів?
  used: уже була
  layers: "{n} шарів"
  layers-one: "{n} шар"
  layers-few: "{n} шари"
  in-figure: На фігурі
  left-over: Зайві
  none-left: Зайвих паличок немає
  minus: Плюс або мінус
  how-to-count: Як рахувати бали?
  check: Перевірити
  roll-first: Спочатку вкажи, що випало.
  claim-first: Спочатку порахуй і введи свої бали.
  points: Ти отримуєш {n} балів
  points-one: Ти отримуєш {n} бал
  points-few: Ти отримуєш {n} бали
  left-length: Довжина зайвих паличок дорівнює {n}.
  empty-squares: "{n} клітинок порожні."
  empty-squares-one: "{n} клітинка порожня."
  empty-squares-few: "{n} клітинки порожні."
  perfect: Усі палички ввійшли, і фігура повна. Її площа дорівнює {n}.
  better-figure: Фігура {figure} була вільна й дала б {n} балів.
  better-figure-one: Фігура {figure} була вільна й дала б {n} бал.
  better-figure-few: Фігура {figure} була вільна й дала б {n} бали.
  show-best: Показати найкраще пакування
  hide-best: Сховати пакування
  best-here: "Найкраще на фігурі {figure}: {working}"
  next: "Далі: {name}"
  roll: Кидок
  pick: Вибери…
  pick-mode: Спочатку виберіть спосіб перемоги.
  nobody: Ніхто
  throws-next: "Ходить {name}. Кинь кубики й натисни суму."
  ask-no-room: "Ходить {name}. Для якої суми немає місця?"
  ask-crossing: "Ходить {name}. Щоб намалювати {n}, треба зайти за середню лінію. Там є місце?"
  no-room: Немає місця
  no-room-hint: Якщо блок ніде не вміщується, натисни «Немає місця», а потім свою суму.
  it-fits: Місце є
  deadlock: Ніхто з нас не може закінчити
  undo: Скасувати
  miss-zero: "{name} викидає 0."
  miss-too-big: "{name} викидає {throw}. Це забагато: вільних клітинок лише {n}."
  miss-stranding: "{name} викидає {throw}. Це глухий кут: лишиться {n} клітинок, а стільки не викинути."
  miss-stranding-one: "{name} викидає {throw}. Це глухий кут: лишиться {n} клітинка, а стільки не викинути."
  miss-stranding-few: "{name} викидає {throw}. Це глухий кут: лишиться {n} клітинки, а стільки не викинути."
  miss-no-room: "{name} викидає {throw}. Для блока немає місця."
  turn-lost: Цього разу нічого не малюй.
  squares: "{n} клітинок"
  squares-one: "{n} клітинка"
  squares-few: "{n} клітинки"
  counted: Наприкінці в мене вийшло
  ask-crossed: Клітинок у вас порівну. Якщо хтось перейшов середню лінію раніше, виберіть нижче, хто.
  next-game: Зіграти ще раз
  end-match: Завершити матч
  results: Результати
  back-to-game: Назад до гри
  save: Зберегти результати
  saved: Збережено як {file}. Передай файл учителеві.
  nothing-to-save: Поки що немає результатів.
  print: Друкувати
  new-game: Нова гра
  bring-back: Повернути попередню гру
  ask-board: "Це твоє поле? Порівняй зі своїм аркушем."
  my-board: "Так, це моє"
  other-board: "У мене інше поле"
  pick-board: "Торкнися поля, яке є на твоєму аркуші."
  type-board: "Введи код із кута свого аркуша у віконце «Поле»."
  new-players: "Нові гравці починають нову гру. Попередню гру збережено."
  keep-scores: "Ми лише виправили ім’я: залишити наші результати"
  kept-games: "Попередні ігри"
  moves: "{n} ходів"
  moves-one: "{n} хід"
  moves-few: "{n} ходи"
  kept-here: "Цей браузер зберігає імена гравців та їхні ігри, щоб їх можна було повернути."
  kept-from-file: "Інші файли, відкриті в цьому браузері, можуть їх прочитати."
  remove-all: "Видалити всі ігри та імена"
  ask-remove-all: "Видалити всі ігри та імена, які сторінки перевірки зберегли в цьому браузері? Повернути їх буде неможливо."
  not-saved: Цей браузер не зберігає гру. Не оновлюй сторінку.
table: {file: Файл, problems: Помилки, games: Ігри, grand-total: Разом за всі ігри, place: Місце, turn: Хід, not-over: Гру не закінчено}
