"""The hundred chart and the times table."""

from collections.abc import Collection

from generator.chance import Chance
from generator.document import Item, Rect, Style
from generator.layout.blocks import Block, Box, block, line
from generator.layout.figures import TRUE_CELL
from generator.layout.pen import Pen
from generator.layout.tables import Content, table
from generator.materials.chart.drawing import GAP_SHARE, TEN, Chart, DrawnChart
from generator.materials.chart.options import ChartOptions
from generator.text.errors import problem
from generator.text.wording import Wording, signed

_NUMBER_SHARE = 0.42  # of a cell
_NUMBER_ROOM = 0.78  # of a cell's width
_HEAD_TINT = 0.16
_HEAD_RULE = 0.7
_SIGN_SIZE = 1.5  # × the numbers' size


def _numeral_size(pen: Pen, numbers: Collection[int], width: float, height: float) -> float:
    """One size for all the numbers of a table."""
    widest = max(pen.width(signed(number), 1, True) for number in (min(numbers), max(numbers)))
    return min(max(min(width, height) * _NUMBER_SHARE, pen.scale.prompt), width * _NUMBER_ROOM / widest)


def hundred_chart(options: ChartOptions, pen: Pen, room: Box) -> Chart:
    """Rows of ten. They end with a whole ten, or begin with one if the first number is."""
    first, last = options.span
    numbers = range(first, last + 1)
    start = first if first % TEN == 0 else first - (first - 1) % TEN
    row_starts = range(start, last + 1, TEN)
    width = room.width / TEN
    fitting = int(room.height / pen.scale.box)
    if min(fitting, width / (pen.scale.box * _NUMBER_ROOM)) < 1:
        raise problem("paper-too-small")
    to_a_page = len(row_starts) if len(row_starts) <= fitting else min(TEN, fitting)
    height = min(width, room.height / to_a_page)
    size = _numeral_size(pen, numbers, width, height)
    tens_column = Style(pen.fill(pen.theme.accent, _HEAD_TINT))

    def draw(gaps: Collection[int], chance: Chance) -> DrawnChart:
        def content(number: int) -> Content:
            if options.filling == "empty" or number not in numbers or number - first in gaps:
                return None
            return pen.word(signed(number), size, number % TEN == 0)

        blocks = []
        for page in range(0, len(row_starts), to_a_page):
            rows = [[content(row + n) for n in range(TEN)] for row in row_starts[page : page + to_a_page]]
            ruled = table(pen, [width] * TEN, [height] * len(rows), rows)
            items: list[Item] = []
            if options.filling != "empty":
                items.append(Rect(-start % TEN * width, 0, width, ruled.height, tens_column))
            # The cells before the first number and after the last are no gaps, so they are struck out.
            for place in range(len(rows) * TEN):
                if row_starts[page] + place not in numbers:
                    row, column = divmod(place, TEN)
                    corner = (column * width, row * height)
                    items.append(line(corner, (corner[0] + width, corner[1] + height), pen.thin))
            blocks.append(block([*items, ruled.at(0, 0)], ruled.width, ruled.height))
        return DrawnChart(blocks, [numbers[place] for place in sorted(gaps)])

    return Chart(len(numbers), len(numbers) // GAP_SHARE, draw)


def times_table(options: ChartOptions, pen: Pen, room: Box) -> Chart:
    first, last = options.span
    factors = range(first, last + 1)
    side = min(room.width, room.height)
    if len(factors) > (most := int(side / TRUE_CELL) - 1):
        raise problem("table-too-big", options.at("range"), most=max(0, most))
    count = len(factors) + 1
    cell = min(side / count, 3 * TRUE_CELL)
    size = _numeral_size(pen, [last * last], cell, cell)
    pairs = [(row, column) for row in factors for column in factors]

    def draw(gaps: Collection[int], chance: Chance) -> DrawnChart:
        hidden = [pairs[place] for place in sorted(gaps)]
        left_out = set(pairs if options.filling == "empty" else hidden)

        def head(text: str, larger: float = 1) -> Block:
            return pen.word(text, size * larger, True, pen.theme.accent)

        rows: list[list[Content]] = [[head(pen.words("times"), _SIGN_SIZE), *(head(str(column)) for column in factors)]]
        for row in factors:
            products = (None if (row, column) in left_out else pen.word(str(row * column), size) for column in factors)
            rows.append([head(str(row)), *products])
        ruled = table(pen, [cell] * count, [cell] * count, rows)
        heads = Style(pen.fill(pen.theme.accent, _HEAD_TINT))
        rule = Style(stroke=pen.theme.accent, width=_HEAD_RULE)
        items: list[Item] = [
            *(Rect(n * cell, n * cell, cell, cell, Style(pen.theme.panel)) for n in range(1, count)),
            Rect(0, 0, ruled.width, cell, heads),
            Rect(0, 0, cell, ruled.height, heads),
            ruled.at(0, 0),
            line((cell, 0), (cell, ruled.height), rule),
            line((0, cell), (ruled.width, cell), rule),
        ]

        def working(words: Wording) -> list[str]:
            return [words.notation(f"{row} × {column} = {row * column}") for row, column in hidden]

        return DrawnChart([block(items, ruled.width, ruled.height)], [row * column for row, column in hidden], working)

    return Chart(len(pairs), len(pairs) // GAP_SHARE, draw)
