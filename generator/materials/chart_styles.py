"""Draws each style of chart to fit a page's room."""

from collections.abc import Callable, Collection, Sequence
from itertools import pairwise
from math import ceil

from generator.chance import Chance
from generator.document import Item, Rect, Style
from generator.layout.blocks import Block, Box, beside, block, boxed, line, stacked
from generator.layout.figures import TRUE_CELL
from generator.layout.number_pictures import FRAME_COLUMNS, FRAME_ROWS, LINE_END, fraction_wall, number_line, ten_frame
from generator.layout.pen import Pen
from generator.layout.shelves import SLACK
from generator.layout.tables import Content, table
from generator.materials.chart_options import Chart, ChartOptions, Filling
from generator.text.errors import problem
from generator.text.wording import Wording, signed

_TEN = 10
_GAP_SHARE = 3  # one number in so many is a gap, unless the teacher says
_NUMBER_SHARE = 0.42  # of a cell
_NUMBER_ROOM = 0.78  # of a cell's width
_HEAD_TINT = 0.16
_HEAD_RULE = 0.7
_SIGN_SIZE = 1.5  # × the numbers' size

_STRIP_PADDING = 1.2
_STRIP_GAP = 2

_CARD_PADDING = 3
_CARD_GAP = 4
_CARD_ROWS = 5
_MOST_CARD_ROWS = 6
_BETWEEN_FRAMES = 3
_NUMERAL_WIDTH = 15
_NUMERAL = 9

_WHOLES = (12, 10, 8)  # between them, rods make each part from halves to sixths, and eighths, tenths and twelfths
_NARROWEST_PART = 6
_WRITING_ROW = 13  # a fraction takes more room than a number


def _numeral_size(pen: Pen, numbers: Collection[int], width: float, height: float) -> float:
    """One size for all the numbers of a table."""
    widest = max(pen.width(signed(number), 1, True) for number in (min(numbers), max(numbers)))
    return min(max(min(width, height) * _NUMBER_SHARE, pen.scale.prompt), width * _NUMBER_ROOM / widest)


def _hundred(options: ChartOptions, pen: Pen, room: Box) -> Chart:
    """Rows of ten. They end with a whole ten, or begin with one if the first number is."""
    first, last = options.span
    numbers = range(first, last + 1)
    start = first if first % _TEN == 0 else first - (first - 1) % _TEN
    row_starts = range(start, last + 1, _TEN)
    width = room.width / _TEN
    fitting = int(room.height / pen.scale.box)
    if min(fitting, width / (pen.scale.box * _NUMBER_ROOM)) < 1:
        raise problem("paper-too-small")
    to_a_page = len(row_starts) if len(row_starts) <= fitting else min(_TEN, fitting)
    height = min(width, room.height / to_a_page)
    size = _numeral_size(pen, numbers, width, height)
    tens_column = Style(pen.fill(pen.theme.accent, _HEAD_TINT))

    def draw(gaps: Collection[int], chance: Chance) -> Filling:
        def content(number: int) -> Content:
            if options.filling == "empty" or number not in numbers or number - first in gaps:
                return None
            return pen.word(signed(number), size, number % _TEN == 0)

        blocks = []
        for page in range(0, len(row_starts), to_a_page):
            rows = [[content(row + n) for n in range(_TEN)] for row in row_starts[page : page + to_a_page]]
            ruled = table(pen, [width] * _TEN, [height] * len(rows), rows)
            items: list[Item] = []
            if options.filling != "empty":
                items.append(Rect(-start % _TEN * width, 0, width, ruled.height, tens_column))
            # The cells before the first number and after the last are no gaps, so they are struck out.
            for place in range(len(rows) * _TEN):
                if row_starts[page] + place not in numbers:
                    row, column = divmod(place, _TEN)
                    corner = (column * width, row * height)
                    items.append(line(corner, (corner[0] + width, corner[1] + height), pen.thin))
            blocks.append(block([*items, ruled.at(0, 0)], ruled.width, ruled.height))
        return Filling(blocks, [numbers[place] for place in sorted(gaps)])

    return Chart(len(numbers), len(numbers) // _GAP_SHARE, draw)


def _times_table(options: ChartOptions, pen: Pen, room: Box) -> Chart:
    first, last = options.span
    factors = range(first, last + 1)
    side = min(room.width, room.height)
    if len(factors) > (most := int(side / TRUE_CELL) - 1):
        raise problem("table-too-big", options.at("range"), most=max(0, most))
    count = len(factors) + 1
    cell = min(side / count, 3 * TRUE_CELL)
    size = _numeral_size(pen, [last * last], cell, cell)
    pairs = [(row, column) for row in factors for column in factors]

    def draw(gaps: Collection[int], chance: Chance) -> Filling:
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

        return Filling([block(items, ruled.width, ruled.height)], [row * column for row, column in hidden], working)

    return Chart(len(pairs), len(pairs) // _GAP_SHARE, draw)


def _strip_ends(first: int, last: int, most: int) -> list[int]:
    """A line that is longer than `most` goes on in strips, which meet at round numbers."""
    if last - first <= most:
        return [first, last]
    length = next(length for length in (most - most % _TEN, most - most % 5, most) if length)
    round_number = min(length, _TEN)
    joints = range(first - first % round_number + length, last, length)
    return [first, *joints, last]


def _number_line(options: ChartOptions, pen: Pen, room: Box) -> Chart:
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

    def draw(gaps: Collection[int], chance: Chance) -> Filling:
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
        return Filling(strips, answers)

    return Chart(len(places), len(places) // _GAP_SHARE, draw, _STRIP_GAP)


def _ten_frames(options: ChartOptions, pen: Pen, room: Box) -> Chart:
    """A card for each number. Of the gaps, every other is the numeral, and the rest are the counters."""
    first, last = options.span
    numbers = range(first, last + 1)
    frames = ceil(last / _TEN)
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
        counts = (max(0, min(_TEN, counters - _TEN * n)) for n in range(frames))
        picture = stacked([ten_frame(pen, count, cell) for count in counts], _BETWEEN_FRAMES)
        if numeral is None:
            return picture.padded(width + 2 * _CARD_PADDING, picture.height + 2 * _CARD_PADDING)
        inside = beside([picture, numeral.padded(_NUMERAL_WIDTH)], _CARD_PADDING)
        return boxed(inside.padded(width), pen.thin, _CARD_PADDING)

    def draw(gaps: Collection[int], chance: Chance) -> Filling:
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
        return Filling([pair.padded(room.width, across=0) for pair in pairs], answers, working)

    return Chart(len(numbers), len(numbers), draw, _CARD_GAP)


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


def _fraction_walls(options: ChartOptions, pen: Pen, room: Box) -> Chart:
    """A gap is a whole row, since one missing part could be copied from the next."""
    wholes = options.whole or (_WHOLES[:1] if options.range else _WHOLES)
    walls = [(whole, _denominators(options, whole, room)) for whole in wholes]
    places = [(wall, parts) for wall, (_, rows) in enumerate(walls) for parts in rows if parts > 1]
    height = TRUE_CELL if options.filling == "full" else _WRITING_ROW
    width = max(wholes) * TRUE_CELL

    def caption(words: Wording, whole: int) -> str:
        return words("chart.whole", length=whole)

    def draw(gaps: Collection[int], chance: Chance) -> Filling:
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

        return Filling(blocks, [f"1/{parts}" for _, parts in left_out], working)

    return Chart(len(places), ceil(len(places) / 2), draw)


STYLES: dict[str, Callable[[ChartOptions, Pen, Box], Chart]] = {
    "hundred": _hundred,
    "number-line": _number_line,
    "ten-frames": _ten_frames,
    "fraction-wall": _fraction_walls,
    "times-table": _times_table,
}
