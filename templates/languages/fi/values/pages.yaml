grid-style: {lines: [ruudut, viivat], dots: [pisteet], isometric: [kolmiot, isometrinen]}
orientation: {portrait: [pysty], landscape: [vaaka]}
