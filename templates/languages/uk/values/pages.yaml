grid-style: {lines: [Клітинки], dots: [Крапки], isometric: [Трикутники]}
orientation: {portrait: [Книжкова], landscape: [Альбомна]}
