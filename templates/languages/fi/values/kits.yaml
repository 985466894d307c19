diplomas: {winners: [Kolme parasta, voittajat], everyone: [Kaikille], nobody: [Ei kenellekään]}
per: {match: [ottelu, turnauksen pöytä]}
