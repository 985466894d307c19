task:
  title: Завдання
  key: Відповіді
  key-note: Відповіді до аркуша шукайте за кодом у його правому нижньому куті.
  version: Варіант {n}
  example: Зразок
  points: "{n} балів"
  points-one: "{n} бал"
  points-few: "{n} бали"
  squares: "{n} клітинок"
  squares-one: "{n} клітинка"
  squares-few: "{n} клітинки"
  rods: "{n} паличок"
  rods-one: "{n} паличка"
  rods-few: "{n} палички"
  left-over: "Зайві:"
  unit: {length: см, area: см², volume: см³}
  scoring: "Бали: якщо фігура повна (в один шар чи у два), до {base} додай її площу. Якщо є порожні клітинки, почни з {base} і відніми 1 за кожну. Якщо є зайві палички, рахуй лише їх: кожна їхня клітинка дає {penalty}."
  scoring-all-in: "Бали: якщо фігура повна (в один шар чи у два), до {base} додай її площу. Якщо є порожні клітинки, відніми їх від {base}."
  cards:
    title: Картки із завданнями
    answer: Відповідь
    printing: Друкуйте з обох боків, перевертаючи по довгому краю. Ріжте з лицьового боку.
  date: Дата
  everyone: Усі
  solved: Розв’язки
  own-grade: "{n} клас"
  two-subjects: "{first} та {second}"
  subject:
    number: числа
    multiplying: множення
    fractions: дроби
    algebra: закономірності
    geometry: фігури
    data: логіка
    packing: гра «Пакування»
    capture: гра «Займи клітинки»
    own: завдання
