"""Mathematics is written as each language's schools write it."""

import pytest

from generator.config.looks import _shipped_theme
from generator.document import Path, Text, primitives
from generator.layout.maths import maths_line, maths_paragraph
from generator.layout.pen import Pen
from generator.layout.scale import USUAL
from generator.text.fonts import Fonts
from generator.text.wording import printed
from generator.theme import all_rods

PEN = Pen(_shipped_theme("color"), printed("en"), Fonts(), all_rods()["hungarian"], USUAL, print)


def fractions(drawing):
    """Each bar, with the numbers that stand just above and below it."""
    items = list(primitives(drawing.group.items))
    found = []
    for (left, y), (right, _) in (item.runs[0] for item in items if isinstance(item, Path)):
        near = [item for item in items if isinstance(item, Text) and left <= item.x <= right]
        [above] = [item.text for item in near if y - item.size / 2 < item.y < y]
        [below] = [item.text for item in near if y + item.size * 0.7 < item.y < y + item.size * 1.2]
        found.append((above, below))
    return found


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", "3 × 0.5 − 8 ÷ 4 = 25%"),
        ("fi", "3 · 0,5 − 8 : 4 = 25\u00a0%"),
        ("sv", "3 · 0,5 − 8 / 4 = 25\u00a0%"),
        ("uk", "3 · 0,5 − 8 : 4 = 25\u00a0%"),
    ],
)
def test_each_language_has_its_own_signs(language, written):
    assert printed(language).notation("3 × 0.5 - 8 ÷ 4 = 25%") == written
    assert written.endswith(printed(language).percent(0.25))


@pytest.mark.parametrize(
    ("text", "stacked"),
    [
        ("1/2 + 1/4 = 3/4.", [("1", "2"), ("1", "4"), ("3", "4")]),
        ("Is 1 7/100 more than ?/8, or less?", [("7", "100"), ("?", "8")]),
        ("12 / 3, 1.5/2, 1/2,5, km/h and 1/2/2030", []),
    ],
)
def test_fractions_and_nothing_else_are_stacked(text, stacked):
    assert fractions(maths_line(PEN, text)) == stacked


@pytest.mark.parametrize("width", [12, 25, 40, 90])
def test_a_paragraph_keeps_every_fraction_within_its_width(width):
    drawing = maths_paragraph(PEN, "Shade 2/3 of the wall, and then 11/12 of 1 1/100 of it.", width, anchor=1)
    assert fractions(drawing) == [("2", "3"), ("11", "12"), ("1", "100")]
    for item in primitives(drawing.group.items):
        if isinstance(item, Text):
            assert -0.01 <= item.x <= width - PEN.width(item.text, item.size) + 0.05
            assert item.size * 0.7 <= item.y <= drawing.height
