set: {animals: [djur], buildings: [byggnader], letters: [bokstäver], shapes: [former], vehicles: [fordon], winter: [vinter]}
detail: {eye: [öga], smile: [leende], fin: [fena], window: [fönster], door: [dörr], wheel: [hjul], dot: [prick], ring: [ring]}
