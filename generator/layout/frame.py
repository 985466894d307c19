"""What every page has round its content: the title, room for a name, the scale check and the sheet's id."""

from collections.abc import Iterable, Sequence

from generator.document import Group, Item, Page, Paper, Path, Point, Rect, Style
from generator.layout.blocks import Block, Box, line, stacked
from generator.layout.pen import Pen
from generator.layout.scale import USUAL
from generator.layout.shelves import SLACK, flowed
from generator.text.errors import problem

MARGIN = 11
"""Beside the content. The upright scale bar stands in it, clear of the 5 mm that printers cannot reach."""
HEADER = 26
FOOTER = 13
"""Neither grows with the type: boards that have been dealt fill the room between them exactly."""

# The header, from the top of the paper.
_TOP = 6.6
_KICKER_HEIGHT = 4.6
_TWO_LINE_KICKER = 7.2
_TITLE_HEIGHT = 9.4
_NAME_TOP = 8
_NAME_HEIGHT = 11.5
_NAME_SHARE = 0.46  # of the width
_NAME_BESIDE_DATE = 0.37
_DATE_SHARE = 0.19
_RULE = 22.2
_TOY_ROD = 1.6  # the side of a cube in the row of rods under the title
_TOY_GAP = 0.7
ASIDE_HEIGHT = 15
_AFTER_TITLE = 4
_LEAD_RISE = 0.8
_AFTER_LEAD = 1.2

# The footer, from the bottom of the paper.
_YELLOW = 5
_BAR_LENGTH = 10 * _YELLOW
_BAR = 3
_BAR_EDGE = 6
_BAR_TINT = 0.22
_TICK = 1.2
_AFTER_BAR = 2.5
_FOOTER_TOP = 12.6
_FOOTER_HEIGHT = 7.2
_NOTE_RISE = 1.8  # how much higher than the small print a note reaches
_ID_ROOM = 21
_PAGE_NUMBER = 10.7  # above the id

_PRINTABLE = 5.4  # from the paper's edge: 5 mm, and a line's width
_CLEAR_OF_BAR = 0.8
_WIDTH_SLACK = 0.01


class Frame:
    def __init__(
        self,
        pen: Pen,
        paper: Paper,
        title: str | None,
        *,
        kicker: str = "",
        lead: Block | str = "",
        aside: Block | None = None,
        named: bool = False,
        dated: bool = False,
        true_size: bool = False,
        rods: bool = False,
        note: str = "",
        small_print: str = "",
    ) -> None:
        """With no `title` there is no header.

        `kicker` goes above the title, `lead` under it, and `aside` beside it in place of a name.
        `true_size` prints the scale check, and with `rods` a pupil does it with a yellow rod.
        The footer has `note` for the pupil, and `small_print` for the teacher.
        """
        self.pen = pen
        self.paper = paper
        self.named = named
        width = paper.width - 2 * MARGIN
        name_width = width * (_NAME_BESIDE_DATE if dated else _NAME_SHARE)
        date_width = width * _DATE_SHARE if dated else 0
        self.name_box = Box(MARGIN + width - date_width - name_width, _NAME_TOP, name_width, _NAME_HEIGHT)
        items: list[Item] = []
        if dated:
            date_box = Box(self.name_box.right + _AFTER_TITLE, _NAME_TOP, date_width - _AFTER_TITLE, _NAME_HEIGHT)
            items += pen.name_line(date_box, "", "task.date")
        if title is not None:
            items += self._header(title, kicker, aside, width)
        top = float(HEADER)
        if lead:
            lead = pen.paragraph(lead, width, pen.scale.small) if isinstance(lead, str) else lead
            items.append(lead.at(MARGIN, top - _LEAD_RISE))
            top += lead.height + _AFTER_LEAD
        self.content = Box(MARGIN, top, width, paper.height - top - FOOTER)
        self._above = Group(items).at()

        footer: list[Item] = []
        start = float(MARGIN)
        if true_size:
            footer += self._scale_bars(rods)
            start = _BAR_EDGE + _BAR + _BAR_LENGTH + _AFTER_BAR
            check = pen.words("scale-check" if rods else "scale-check-plain")
            small_print = f"{check} {small_print}".strip()
        footer += self._footer_text(start, note, small_print)
        self.fixed = Group([*items, *footer]).at()

    def _header(self, title: str, kicker: str, aside: Block | None, width: float) -> Iterable[Item]:
        pen = self.pen
        theme = pen.theme
        room = width
        if self.named:
            room = self.name_box.x - MARGIN - _AFTER_TITLE
        elif aside:
            room -= aside.width + _AFTER_TITLE
            yield aside.within(Box(MARGIN, _TOP, width, ASIDE_HEIGHT), across=1)
        yield from self._titles(title, kicker, room)
        x = float(MARGIN)
        for length in range(1, _YELLOW + 1):
            style = Style(pen.rod_color(length), theme.muted, theme.thin)
            yield Rect(x, _RULE - _TOY_ROD / 2, length * _TOY_ROD, _TOY_ROD, style, _TOY_ROD / 5)
            x += length * _TOY_ROD + _TOY_GAP
        yield line((x + _TOY_GAP, _RULE), (MARGIN + width, _RULE), pen.thin)

    def _titles(self, title: str, kicker: str, room: float) -> list[Item]:
        pen = self.pen
        whole = Box(MARGIN, _TOP, room, _KICKER_HEIGHT + _TITLE_HEIGHT)
        above = whole._replace(height=_KICKER_HEIGHT)
        if pen.width(kicker, USUAL.small) > room:
            # A long kicker gets a second line, which the title can spare better than it can shrink.
            above = whole._replace(height=_TWO_LINE_KICKER)
        below = Box(MARGIN, above.bottom, room, whole.bottom - above.bottom)
        return [
            *pen.label(above, kicker, pen.scale.small, color=pen.theme.muted, anchor=0),
            *pen.label(below, title, pen.scale.title, bold=True, color=pen.theme.accent, anchor=0),
        ]

    def _scale_bars(self, rods: bool) -> list[Item]:
        """Two thin rulers that meet at the bottom left corner."""
        pen = self.pen
        x = _BAR_EDGE + _BAR
        y = self.paper.height - _BAR_EDGE - _BAR
        fill = pen.fill(pen.rod_color(_YELLOW), _BAR_TINT) if rods else None
        style = pen.thin._replace(fill=fill)
        ticks: list[tuple[Point, Point]] = []
        for mark in range(10, _BAR_LENGTH, 10):
            ticks.append(((x + mark, y), (x + mark, y + _TICK)))
            ticks.append(((x - _TICK, y - mark), (x, y - mark)))
        return [
            Rect(x, y, _BAR_LENGTH, _BAR, style, role="scale"),
            Rect(x - _BAR, y - _BAR_LENGTH, _BAR, _BAR_LENGTH, style, role="scale"),
            Path(ticks, pen.thin),
        ]

    def _footer_text(self, start: float, note: str, small_print: str) -> list[Item]:
        pen = self.pen
        muted = pen.theme.muted
        width = self.paper.width - MARGIN - _ID_ROOM - start
        room = Box(start, self.paper.height - _FOOTER_TOP, width, _FOOTER_HEIGHT)
        lower = self.paper.height - _BAR_EDGE - _BAR / 2
        note_fits = pen.width(note, USUAL.small) <= width
        if not (note_fits and pen.width(small_print, pen.scale.footer) <= width):
            both = f"{note} {small_print}".strip()
            if not note:
                room = room._replace(y=room.y + _NOTE_RISE, height=room.height - _NOTE_RISE)
            return pen.label(room, both, pen.scale.footer, color=muted, anchor=0)
        items: list[Item] = []
        if small_print:
            items.append(pen.text(start, lower, small_print, pen.scale.footer, color=muted))
        if note:
            middle = room.y + USUAL.small / 2 if small_print else lower
            items.append(pen.text(start, middle, note, USUAL.small))
        return items

    def page(self, body: Iterable[Item], id: str = "", name: str = "", caption: str = "name") -> Page:
        pen = self.pen
        items = list(body)
        if self.named:
            items += pen.name_line(self.name_box, name, caption)
        pen.warn_of_tiny_text([self._above, *items])
        if id:
            right = self.paper.width - MARGIN
            middle = self.paper.height - _BAR_EDGE - _BAR / 2
            muted = pen.theme.muted
            items.append(pen.text(right, middle, id, USUAL.small, color=muted, anchor=1, room=_ID_ROOM - 1))
        return Page(self.paper, (self.fixed, *items))

    def widest_rooms(self, taper: float) -> list[Box]:
        """For a cut-out that is wider than the content: above the upright scale bar, or else beside it.

        The cut-out's corners are cut off at 45°, by `taper`, so it may reach a little past the bar's top.
        """
        content = self.content
        right = self.paper.width - _PRINTABLE
        bar_right = _BAR_EDGE + _BAR + _CLEAR_OF_BAR
        bar_top = self.paper.height - _BAR_EDGE - _BAR - _BAR_LENGTH
        bottom = bar_top + taper - (bar_right - _PRINTABLE)
        return [
            Box(_PRINTABLE, content.y, right - _PRINTABLE, bottom - content.y),
            Box(bar_right, content.y, right - bar_right, content.height),
        ]

    def holds(self, blocks: Sequence[Block], gap: float) -> bool:
        """Whether these fit one page, one under another."""
        tall = sum(each.height + gap for each in blocks) - gap
        narrow = all(each.width <= self.content.width + _WIDTH_SLACK for each in blocks)
        return narrow and tall <= self.content.height + SLACK

    def together(self, blocks: Sequence[Block], gap: float) -> Sequence[Block]:
        """As one block, so that no page break parts them, unless they need more than a page."""
        return [stacked(blocks, gap)] if blocks and self.holds(blocks, gap) else blocks

    def flow(self, blocks: Sequence[Block], gap: float, stretch: float = 0) -> list[Group]:
        """The body of each page."""
        if not all(self.holds([each], 0) for each in blocks):
            raise problem("paper-too-small")
        return [Group(page) for page in flowed(blocks, self.content, gap, stretch)]


def with_page_numbers(pen: Pen, pages: Sequence[Page]) -> list[Page]:
    """Pages that belong together say so in their corner, as `2/3`. A lone page has no number."""
    if len(pages) == 1:
        return list(pages)
    marked = []
    for number, page in enumerate(pages, 1):
        right = page.paper.width - MARGIN * page.zoom
        middle = page.paper.height - _PAGE_NUMBER * page.zoom
        size = USUAL.small * page.zoom
        mark = pen.text(right, middle, f"{number}/{len(pages)}", size, color=pen.theme.muted, anchor=1)
        marked.append(page._replace(items=(*page.items, mark)))
    return marked
