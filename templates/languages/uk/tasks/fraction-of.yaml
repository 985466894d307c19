name: ["Дріб від числа"]
wording:
  prompt: "Знайди {fraction} від {whole}."
  draw: "Спершу поділи порожню смужку на рівні частини."
  drill: "Поділи на рівні частини. Знайди дріб від числа."
  of: "{fraction} від {whole}"
problems:
  not-exact: "{fraction} від {whole} не є цілим числом.\nДайте довжину, яка ділиться націло, як-от {more}."
