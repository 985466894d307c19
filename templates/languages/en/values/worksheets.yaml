task: {area: [Area], perimeter: [Perimeter], volume: [Volume]}
