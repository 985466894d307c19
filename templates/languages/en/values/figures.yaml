set: {animals: [Animals], buildings: [Buildings], letters: [Letters], shapes: [Shapes], vehicles: [Vehicles], winter: [Winter]}
detail: {eye: [Eye], smile: [Smile], fin: [Fin], window: [Window], door: [Door], wheel: [Wheel], dot: [Dot], ring: [Ring]}
