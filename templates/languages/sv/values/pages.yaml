grid-style: {lines: [rutor, linjer], dots: [prickar], isometric: [trianglar, isometrisk]}
orientation: {portrait: [stående], landscape: [liggande]}
