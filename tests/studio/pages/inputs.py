"""What a teacher brings to the studio."""

import io

from PIL import Image

from tests.support.measure import DATA

NAMES = "Aino Esimerkki\nEino Mallinen\nOlga Kokeilu"
CELLS = """Class 3B, autumn 2026
Surname\tFirst name\tLevel\tTable\tEmail
Esimerkki\tAino\teasy\t1\taino@example.org
Mallinen\tEino\thard\t1\teino@example.org
Kokeilu\tOlga\t\t2\tolga@example.org
"""
STORED = DATA / "format-1-studio"


def png():
    output = io.BytesIO()
    Image.new("RGB", (40, 40), "red").save(output, "PNG")
    return output.getvalue()
