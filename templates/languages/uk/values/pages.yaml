grid-style:
  lines: [Клітинки]
  dots: [Крапки]
  isometric: [Трикутники]
  isometric-dots: [Ізометричні крапки]
  hexagons: [Шестикутники]
  millimetre: [Міліметрівка]
  coordinates: [Координатна площина]
orientation: {portrait: [Книжкова], landscape: [Альбомна]}
chart-style:
  hundred: [Таблиця сотні]
  number-line: [Числова пряма]
  ten-frames: [Рамки десятка]
  fraction-wall: [Стіна дробів]
  times-table: [Таблиця множення]
chart-fill:
  full: [Заповнена]
  empty: [Порожня]
  gaps: [З пропусками]
