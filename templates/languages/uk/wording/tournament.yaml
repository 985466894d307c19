tournament:
  title: Турнір
  match: "гра {game}, стіл {table}"
  seating:
    title: "{title}: столи"
    packing: Знайди свій стіл у кожній грі. Бери своє поле із собою.
    capture: Знайди свій стіл у кожній грі.
    alone: Хто за столом без пари, грає з учителем.
    no-repeats: Ніхто не зустрінеться з тим самим суперником двічі.
    repeats: Деякі гравці зустрінуться ще раз.
  chart:
    title: "{title}: результати"
    packing: Бали за кожну гру. Перемагає найбільша сума.
    capture: Перемоги в кожній грі. Перемагає найбільша сума.
  diploma:
    title: Грамота
    packing: Турнір із гри «Пакування»
    capture: Турнір із гри «Займи клітинки»
    place-1: за перше місце
    place-2: за друге місце
    place-3: за третє місце
    took-part: за гарну й чесну гру
    packing-total: "{n} балів"
    packing-total-one: "{n} бал"
    packing-total-few: "{n} бали"
    capture-total: "{n} перемог"
    capture-total-one: "{n} перемога"
    capture-total-few: "{n} перемоги"
    date: Місце й дата
    teacher: Учитель
