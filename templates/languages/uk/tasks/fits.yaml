name: [Чи вмістяться палички]
wording:
  prompt: Чи вмістяться всі ці палички на фігурі в один шар?
  tick-yes: так
  tick-no: ні
  "yes": Об’єм {volume}, площа {area}. Вони вміщуються так.
  wrong-shape: Об’єм {volume}, площа {area}, але в таку форму входить щонайбільше {most}.
  too-much: Об’єм {volume} більший за площу {area}.
