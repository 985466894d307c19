grid:
  hexagon: Сторона шестикутника {size}.
chart:
  title:
    hundred: Таблиця сотні
    numbers: Таблиця чисел
    number-line: Числова пряма
    ten-frames: Рамки десятка
    fraction-wall: Стіна дробів
    times-table: Таблиця множення
  prompt:
    hundred: Впиши пропущені числа.
    number-line: Впиши пропущені числа у віконця.
    ten-frames: Запиши число або намалюй кружечки.
    fraction-wall: Запиши в кожній порожній частині, яка це частина цілого.
    times-table: Помнож і впиши пропущені добутки.
  whole: 1 ціле = {length} см
  counters: "{n} кружечків"
  counters-one: "{n} кружечок"
  counters-few: "{n} кружечки"
  copy: Аркуш {n}
