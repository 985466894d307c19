problem:
  nothing-to-print: "Немає що друкувати, бо в уроці лише звичайні кубики.\nЗадайте для аркуша власні кубики або напишіть «dice: ordinary»."
  match-needs-tournament: "«per: match» залежить від столів турніру, але в уроці немає турніру.\nДодайте матеріал «tournament» або напишіть «per: group»."
