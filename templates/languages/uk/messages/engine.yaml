serving:
  running: Студія доступна лише на цьому комп’ютері. Щоб зупинити її, натисніть Ctrl+C.
  other-port: Порт {port} зайнятий. Уроків, які браузер зберігає для тієї адреси, за цією адресою не буде видно.
problem:
  port-unavailable: "Порт {port} недоступний: {reason}.\nВиберіть інший або не вказуйте --port."
  not-a-picture: "Зображення {file} не вдається прочитати.\nЗбережіть його ще раз як PNG, JPEG, WebP або SVG."
  picture-has-links: "Зображення SVG {file} посилається на інші файли чи на інтернет, а це заборонено.\nВбудуйте в нього малюнки або збережіть його як PNG."
  picture-partly-drawn: "У зображенні SVG {file} є те, чого тут не намалювати: {parts}.\nПодивіться на нього на сторінці. Якщо щось не так, збережіть його як PNG."
  no-cairo-for-svg-picture: "Для зображення SVG потрібна бібліотека cairo.\nУстановіть її (macOS: brew install cairo; Windows: середовище GTK 3; Debian: apt install libcairo2) або збережіть зображення як PNG."
