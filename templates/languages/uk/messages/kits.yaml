problem:
  nothing-to-print: "Немає що друкувати, бо в уроці лише звичайні кубики.\nЗадайте для аркуша власні кубики або напишіть «dice: ordinary»."
  match-needs-tournament: "«per: match» залежить від столів турніру, але в уроці немає турніру.\nДодайте матеріал «tournament» або напишіть «per: group»."
  chart-name: "Для таблиці потрібні файли ігор і власна назва, що закінчується на .pdf.\nНаприклад: rodprint score ТЕКА --chart results.pdf --lesson tournament.yaml"
  nobody-has-played: "У жодній грі ще немає балів, тож таблицю нічим заповнити.\nЗбережіть результати знову, коли ігри буде зіграно."
