task: {area: [pinta-ala, ala], perimeter: [piiri], volume: [tilavuus]}
