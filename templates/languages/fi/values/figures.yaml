set: {animals: [eläimet], buildings: [rakennukset], letters: [kirjaimet], shapes: [muodot], vehicles: [kulkuneuvot], winter: [talvi]}
detail: {eye: [silmä], smile: [hymy], fin: [evä], window: [ikkuna], door: [ovi], wheel: [pyörä], dot: [piste], ring: [rengas]}
