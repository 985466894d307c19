"""The page that shows who sits at which table in each game."""

from collections.abc import Sequence
from math import ceil

from generator.document import Item, Page, Rect
from generator.layout.blocks import Block, Box, beside, block, stacked
from generator.layout.frame import MARGIN, Frame, with_page_numbers
from generator.layout.pen import LEADING, Pen
from generator.materials.typesetter import Typesetter

_GAP = 2.4
_PADDING = 2
_BADGE = 1.9  # ems
_NARROWEST_NAME = 7  # ems
_WIDEST_NAME = 13
_AFTER_GAME = 4

Tables = Sequence[Sequence[str]]


def seating_pages(press: Typesetter, heading: str, game: str, games: Sequence[Tables], met_again: int) -> list[Page]:
    pen = press.pen
    words = press.words
    paper = press.config.paper
    notes = [words(f"tournament.seating.{game}")]
    if any(len(table) == 1 for tables in games for table in tables):
        notes.append(words("tournament.seating.alone"))
    notes.append(words("tournament.seating.repeats" if met_again else "tournament.seating.no-repeats"))
    lead = pen.paragraph(" ".join(notes), paper.width - 2 * MARGIN, pen.scale.prompt)
    frame = Frame(pen, paper, words("tournament.seating.title", title=heading), kicker=press.kicker(game), lead=lead)
    width = frame.content.width
    blocks: list[Block] = []
    for number, tables in enumerate(games, 1):
        title = pen.heading(f"{words('score.game')} {number}", width)
        first, *rest = _rows_of_cards(pen, tables, width)
        top = stacked([title.padded(height=title.height + _AFTER_GAME, down=1), first], _GAP / 2)
        blocks += frame.together([top, *rest], _GAP)
    pages = [frame.page([body.at()])._replace(blank_back=True) for body in frame.flow(blocks, _GAP)]
    return with_page_numbers(pen, pages)


def _rows_of_cards(pen: Pen, tables: Tables, width: float) -> list[Block]:
    """In rows of even length, as few as leave room for the names."""
    size = pen.scale.prompt
    longest = max(pen.width(name, size) for table in tables for name in table)
    least = min(max(longest, _NARROWEST_NAME * size), _WIDEST_NAME * size) + _BADGE * size + 3 * _PADDING
    most_across = max(1, int((width + _GAP) / (least + _GAP)))
    across = ceil(len(tables) / ceil(len(tables) / most_across))
    card_width = (width + _GAP) / across - _GAP
    seats = max(2, *map(len, tables))
    cards = [_card(pen, number, table, card_width, seats) for number, table in enumerate(tables, 1)]
    rows = (beside(cards[start : start + across], _GAP) for start in range(0, len(cards), across))
    return [row.padded(width, across=0) for row in rows]


def _card(pen: Pen, number: int, names: Sequence[str], width: float, seats: int) -> Block:
    size = pen.scale.prompt
    step = size * LEADING
    height = seats * step + 2 * _PADDING
    badge = pen.badge(str(number), _BADGE * size)
    left = badge.width + 2 * _PADDING
    items: list[Item] = [Rect(0, 0, width, height, pen.panel, _PADDING), badge.at(_PADDING, _PADDING)]
    for seat, name in enumerate(names):
        items += pen.label(Box(left, _PADDING + seat * step, width - left - _PADDING, step), name, size, anchor=0)
    return block(items, width, height)
