"""Fraction walls at the scale of the rods."""

from collections.abc import Collection, Sequence
from math import ceil

from generator.chance import Chance
from generator.layout.blocks import Box, stacked
from generator.layout.figures import TRUE_CELL
from generator.layout.number_pictures import fraction_wall
from generator.layout.pen import Pen
from generator.layout.shelves import SLACK
from generator.materials.chart.drawing import Chart, DrawnChart
from generator.materials.chart.options import ChartOptions
from generator.text.errors import problem
from generator.text.wording import Wording

_WHOLES = (12, 10, 8)  # between them, rods make each part from halves to sixths, and eighths, tenths and twelfths
_NARROWEST_PART = 6
_WRITING_ROW = 13  # a fraction takes more room than a number


def _denominators(options: ChartOptions, whole: int, room: Box) -> Sequence[int]:
    """Those of the range, under the whole; or with no range, those whose parts are whole centimetres."""
    if whole > (longest := int(room.width / TRUE_CELL + SLACK)):
        raise problem("wall-too-long", options.at("whole"), most=longest)
    if not options.range:
        return [parts for parts in range(1, whole + 1) if whole % parts == 0]
    first, last = options.span
    if last > (most := int(whole * TRUE_CELL / _NARROWEST_PART)):
        raise problem("parts-too-small", options.at("range"), whole=whole, most=most)
    return sorted({1, *range(first, last + 1)})


def fraction_walls(options: ChartOptions, pen: Pen, room: Box) -> Chart:
    """A gap is a whole row, since one missing part could be copied from the next."""
    wholes = options.whole or (_WHOLES[:1] if options.range else _WHOLES)
    walls = [(whole, _denominators(options, whole, room)) for whole in wholes]
    places = [(wall, parts) for wall, (_, rows) in enumerate(walls) for parts in rows if parts > 1]
    height = TRUE_CELL if options.filling == "full" else _WRITING_ROW
    width = max(wholes) * TRUE_CELL

    def caption(words: Wording, whole: int) -> str:
        return words("chart.whole", length=whole)

    def draw(gaps: Collection[int], chance: Chance) -> DrawnChart:
        left_out = [places[place] for place in sorted(gaps)]
        blocks = []
        for wall, (whole, denominators) in enumerate(walls):
            heading = pen.word(caption(pen.words, whole), pen.scale.heading, True, pen.theme.accent)
            to_a_page = max(1, int((room.height - heading.height - pen.scale.gap) / height))
            for start in range(0, len(denominators), to_a_page):
                rows = denominators[start : start + to_a_page]
                unnamed = [(row, parts) for row, parts in enumerate(rows) if (wall, parts) in left_out]
                hidden = {(row, part) for row, parts in unnamed for part in range(parts)}
                labelled = options.filling != "empty"
                picture = fraction_wall(pen, whole, rows, TRUE_CELL, height=height, labelled=labelled, hidden=hidden)
                blocks.append(stacked([heading, picture], pen.scale.gap / 2).padded(width, across=0))

        def working(words: Wording) -> list[str]:
            return [f"1/{parts} ({caption(words, wholes[wall])})" for wall, parts in left_out]

        return DrawnChart(blocks, [f"1/{parts}" for _, parts in left_out], working)

    return Chart(len(places), ceil(len(places) / 2), draw)
