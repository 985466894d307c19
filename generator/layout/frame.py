"""What every page has round its content: the title, room for a name, the scale check and the sheet's id."""

from collections.abc import Iterable, Sequence

from generator.document import Group, Item, Page, Paper, Path, Rect, Style
from generator.errors import problem
from generator.layout.blocks import Block, Box, line, stacked
from generator.layout.pen import SMALL, Pen
from generator.layout.shelves import SLACK, flowed

MARGIN = 11
"""Beside the content. The upright scale bar stands in it, clear of the 5 mm that printers cannot reach."""
HEADER, FOOTER = 26, 13
_BAR, _BAR_EDGE, _YELLOW = 3, 6, 5


class Frame:
    def __init__(
        self,
        pen: Pen,
        paper: Paper,
        title: str | None,
        *,
        kicker: str = "",
        lead: Block | str = "",
        named: bool = False,
        true_size: bool = False,
        rods: bool = False,
        note: str = "",
    ) -> None:
        """With no `title` there is no header. `kicker` goes above the title, `lead` under it, `note` in the footer."""
        self.pen, self.paper, self.named = pen, paper, named
        width = paper.width - 2 * MARGIN
        self.name_box = Box(MARGIN + width * 0.54, 8, width * 0.46, 11.5)
        items = [*self._header(title, kicker, width)] if title is not None else []
        top = float(HEADER)
        if lead:
            lead = pen.paragraph(lead, width, 3.3) if isinstance(lead, str) else lead
            items.append(lead.at(MARGIN, top - 0.8))
            top += lead.height + 1.2
        self.content = Box(MARGIN, top, width, paper.height - top - FOOTER)
        self.fixed = Group([*items, *self._footer(true_size, note)]).at()

    def _header(self, title: str, kicker: str, width: float) -> Iterable[Item]:
        pen, theme = self.pen, self.pen.theme
        room = self.name_box.x - MARGIN - 4 if self.named else width
        yield from pen.label(Box(MARGIN, 6.6, room, 4.6), kicker, 3.3, color=theme.muted, anchor=0)
        yield from pen.label(Box(MARGIN, 11.2, room, 9.4), title, 7.4, bold=True, color=theme.accent, anchor=0)
        x = float(MARGIN)
        for length in range(1, _YELLOW + 1):
            yield Rect(x, 21.4, length * 1.6, 1.6, Style(pen.rod_color(length), theme.muted, theme.thin), 0.3)
            x += length * 1.6 + 0.7
        yield line((x + 0.5, 22.2), (MARGIN + width, 22.2), pen.thin)

    def _footer(self, true_size: bool, note: str) -> Iterable[Item]:
        pen, x, y = self.pen, _BAR_EDGE + _BAR, self.paper.height - _BAR_EDGE - _BAR
        start = float(MARGIN)
        if true_size:
            style, length = Style(pen.rod_color(_YELLOW), pen.theme.ink, 0.25), 10 * _YELLOW
            yield Rect(x, y, length, _BAR, style, role="scale")
            yield Rect(x - _BAR, y - length, _BAR, length, style, role="scale")
            marks = range(10, length, 10)
            ticks = [((x + n, y), (x + n, y + _BAR)) for n in marks] + [((x - _BAR, y - n), (x, y - n)) for n in marks]
            yield Path(ticks, style._replace(fill=None, width=0.2))
            start, note = x + length + 2.5, f"{pen.words('scale-check')} {note}".strip()
        room = Box(start, y - 1.6, self.paper.width - MARGIN - 16 - start, 5.2)
        yield from pen.label(room, note, 2.7, color=pen.theme.muted, anchor=0)

    def page(self, body: Iterable[Item], id: str = "", name: str = "", caption: str = "name") -> Page:
        pen, items = self.pen, [self.fixed, *body]
        if self.named:
            items += pen.name_line(self.name_box, name, caption)
        if id:
            middle = self.paper.height - _BAR_EDGE - _BAR / 2
            items.append(
                pen.text(self.paper.width - MARGIN, middle, id, SMALL, color=pen.theme.muted, anchor=1, room=15)
            )
        return Page(self.paper, tuple(items))

    def holds(self, blocks: Sequence[Block], gap: float) -> bool:
        """Whether these fit one page, one under another."""
        tall = sum(each.height + gap for each in blocks) - gap
        return tall <= self.content.height + SLACK and all(each.width <= self.content.width + 0.01 for each in blocks)

    def together(self, blocks: Sequence[Block], gap: float) -> Sequence[Block]:
        """As one block, so that no page break parts them, unless they need more than a page."""
        return [stacked(blocks, gap)] if blocks and self.holds(blocks, gap) else blocks

    def flow(self, blocks: Sequence[Block], gap: float, stretch: float = 0) -> list[Group]:
        """The body of each page."""
        if not all(self.holds([each], 0) for each in blocks):
            raise problem("paper-too-small")
        return [Group(page) for page in flowed(blocks, self.content, gap, stretch)]
