set: {animals: [Тварини], buildings: [Будівлі], letters: [Літери], shapes: [Форми], vehicles: [Транспорт], winter: [Зима]}
detail: {eye: [Око], smile: [Усмішка], fin: [Плавець], window: [Вікно], door: [Двері], wheel: [Колесо], dot: [Крапка], ring: [Кільце]}
