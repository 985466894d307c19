"""Cards with numbers as counters in ten-frames."""

from collections.abc import Collection
from math import ceil

from generator.chance import Chance
from generator.layout.blocks import Block, Box, beside, boxed, stacked
from generator.layout.number_pictures import FRAME_COLUMNS, FRAME_ROWS, ten_frame
from generator.layout.pen import Pen
from generator.materials.chart.drawing import TEN, Chart, DrawnChart
from generator.materials.chart.options import ChartOptions
from generator.text.errors import problem
from generator.text.wording import Wording

_CARD_PADDING = 3
_CARD_GAP = 4
_CARD_ROWS = 5
_MOST_CARD_ROWS = 6
_BETWEEN_FRAMES = 3
_NUMERAL_WIDTH = 15
_NUMERAL = 9


def ten_frames(options: ChartOptions, pen: Pen, room: Box) -> Chart:
    """A card for each number. Of the gaps, every other is the numeral, and the rest are the counters."""
    first, last = options.span
    numbers = range(first, last + 1)
    frames = ceil(last / TEN)
    empty = options.filling == "empty"
    rows = ceil(len(numbers) / 2)
    rows = rows if _CARD_ROWS < rows <= _MOST_CARD_ROWS else _CARD_ROWS
    width = (room.width - _CARD_GAP) / 2 - 2 * _CARD_PADDING
    height = (room.height + _CARD_GAP) / rows - _CARD_GAP - 2 * _CARD_PADDING
    beside_frame = 0 if empty else _NUMERAL_WIDTH + _CARD_PADDING
    tallest = (height - (frames - 1) * _BETWEEN_FRAMES) / (frames * FRAME_ROWS)
    cell = min((width - beside_frame) / FRAME_COLUMNS, max(tallest, pen.scale.box / 2))
    if cell < pen.scale.small:
        raise problem("paper-too-small")

    def card(counters: int, numeral: Block | None) -> Block:
        counts = (max(0, min(TEN, counters - TEN * n)) for n in range(frames))
        picture = stacked([ten_frame(pen, count, cell) for count in counts], _BETWEEN_FRAMES)
        if numeral is None:
            return picture.padded(width + 2 * _CARD_PADDING, picture.height + 2 * _CARD_PADDING)
        inside = beside([picture, numeral.padded(_NUMERAL_WIDTH)], _CARD_PADDING)
        return boxed(inside.padded(width), pen.thin, _CARD_PADDING)

    def draw(gaps: Collection[int], chance: Chance) -> DrawnChart:
        # In their order, the numbers could be written without a look at the counters.
        order = chance.shuffled(numbers) if gaps else list(numbers)
        # An empty frame beside 0 would look like a gap that has been missed.
        undrawn = [place for place in chance.shuffled(sorted(gaps))[1::2] if order[place]]
        cards = []
        for place, number in enumerate(order):
            numeral = pen.word(str(number), _NUMERAL, True, pen.theme.accent)
            if empty:
                cards.append(card(0, None))
            elif place in undrawn:
                cards.append(card(0, numeral))
            else:
                cards.append(card(number, pen.blank(_NUMERAL_WIDTH, _NUMERAL_WIDTH) if place in gaps else numeral))
        pairs = (beside(cards[start : start + 2], _CARD_GAP) for start in range(0, len(cards), 2))

        def working(words: Wording) -> list[str]:
            return [words("chart.counters", n=order[n]) if n in undrawn else str(order[n]) for n in sorted(gaps)]

        answers = [order[place] for place in sorted(gaps)]
        return DrawnChart([pair.padded(room.width, across=0) for pair in pairs], answers, working)

    return Chart(len(numbers), len(numbers), draw, _CARD_GAP)
