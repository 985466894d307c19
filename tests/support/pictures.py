"""Pictures and fonts that a teacher might bring."""

import io

import numpy as np
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image


def photo(seed, file_format="JPEG"):
    """Coloured patches with a camera's grain."""
    chance = np.random.default_rng(seed)
    patches = Image.fromarray(chance.integers(0, 256, (30, 40, 3), np.uint8)).resize((1200, 900), Image.BICUBIC)
    grainy = np.asarray(patches) + chance.normal(0, 12, (900, 1200, 1))
    file = io.BytesIO()
    Image.fromarray(np.uint8(grainy.clip(0, 255))).save(file, file_format)
    return file.getvalue()


def line_count(image):
    """How many upright dark lines cross the middle."""
    row = np.asarray(image.convert("L"))[image.height // 2]
    return int((np.diff(np.int8(row < 245), prepend=0) == 1).sum())


def font_with(letters, height=800, colored=False):
    """Each letter is a bar one em wide. In a colour font the bar is a layer, and the letter itself is empty."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for point in (0, height), (1000, height), (1000, 0):
        pen.lineTo(point)
    pen.closePath()
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "bar": pen.glyph(), "empty": TTGlyphPen(None).glyph()}
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(dict.fromkeys(map(ord, letters), "empty" if colored else "bar"))
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    font.setupHorizontalHeader()
    if colored:
        font.setupCOLR({"empty": [("bar", 0)]})
        font.setupCPAL([[(1, 0, 0, 1)]])
    font.save(file := io.BytesIO())
    return file.getvalue()
