"""A number line at the scale of the rods, in strips."""

from collections.abc import Callable, Collection
from itertools import pairwise

from generator.chance import Chance
from generator.document import Rect
from generator.layout.blocks import Box, block
from generator.layout.figures import TRUE_CELL
from generator.layout.number_pictures import LINE_END, number_line
from generator.layout.pen import Pen
from generator.layout.shelves import SLACK
from generator.materials.chart.drawing import GAP_SHARE, TEN, Chart, DrawnChart
from generator.materials.chart.options import ChartOptions
from generator.text.errors import problem
from generator.text.wording import signed

_STRIP_PADDING = 1.2
_STRIP_GAP = 2


def _strip_ends(first: int, last: int, most: int) -> list[int]:
    """A line that is longer than `most` goes on in strips, which meet at round numbers."""
    if last - first <= most:
        return [first, last]
    length = next(length for length in (most - most % TEN, most - most % 5, most) if length)
    round_number = min(length, TEN)
    joints = range(first - first % round_number + length, last, length)
    return [first, *joints, last]


def number_lines(options: ChartOptions, pen: Pen, room: Box) -> Chart:
    """Each strip has room for a rod above its line, and begins with the number that the one before ends with."""
    first, last = options.span
    every = options.label_every
    most = int((room.width - 2 * LINE_END) / TRUE_CELL + SLACK)
    if most < 1:
        raise problem("paper-too-small")
    ends = _strip_ends(first, last, most)
    # The ends of a strip stay, to count on from.
    places = [number for number in range(first, last + 1) if number % every == 0 and number not in ends]
    show: Callable[[int], str] = (lambda number: "") if options.filling == "empty" else signed
    rod_room = block([], 0, TRUE_CELL)
    longest = max(end - start for start, end in pairwise(ends))

    def draw(gaps: Collection[int], chance: Chance) -> DrawnChart:
        answers = [places[place] for place in sorted(gaps)]
        lines = []
        for start, end in pairwise(ends):
            hidden = {number for number in answers if start < number < end}
            continued = start != first or options.filling == "empty"
            lines.append(
                number_line(
                    pen,
                    start,
                    end,
                    TRUE_CELL,
                    every=every,
                    hidden=hidden,
                    show=show,
                    above=rod_room,
                    continued=continued,
                )
            )
        # Equally high, so that the strips can be cut out and glued end to end.
        height = max(each.height for each in lines) + _STRIP_PADDING
        if options.filling == "empty":
            height += pen.scale.box / 2  # with the room that numbers would take, enough to write in
        strips = [
            block([Rect(0, 0, each.width, height, pen.thin), each.at(0, 0)], longest * TRUE_CELL + 2 * LINE_END, height)
            for each in lines
        ]
        if not gaps:
            # A short line is printed as often as the page has room.
            strips *= max(1, int((room.height + _STRIP_GAP) / (height + _STRIP_GAP)) // len(strips))
        return DrawnChart(strips, answers)

    return Chart(len(places), len(places) // GAP_SHARE, draw, _STRIP_GAP)
