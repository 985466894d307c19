"""Sets a picture story: bands of text and pictures, one under another, that fill the page.

The text is measured first, and the pictures get the room that it leaves. So trying another size of
type costs little, and each picture is drawn once.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from generator.document import Group, Item, Rect, Style
from generator.layout.blocks import Block, Box, beside, block, stacked
from generator.layout.captions import caption
from generator.layout.pen import LEADING, Pen
from generator.layout.shelves import in_runs
from generator.layout.tables import shares

GAP = 2.4
PADDING = 2.2
RADIUS = 2
_LINE_GAP = 0.6
_AROUND_PICTURE = 1.3
_HEADING = 1.2  # × the text's size
MINOR_HEADING = 1.1
_GOAL = 1.4
_STEP_TITLE = 1.05
_SAME_BASELINE = 0.78  # how far down a line its baseline is
_NARROWEST = 7.5  # ems of text in a panel
_FEW_LINES = 4
_NARROWEST_PICTURE = 30  # mm, for a panel of weight 1
_LEAST_PICTURE = 5  # ems
_SIDE_PICTURE = 7  # ems
_SIDE_PICTURE_HEIGHT = 4.5  # ems
_BESIDE_PICTURE = 3.4
_BADGE = 1.6  # ems
_MOST_GROWTH = 22  # mm that spare room may add to a row of pictures
_MOST_EXTRA_GAP = 4
_GAPS_SHARE = 0.4  # of the spare room; the rest goes to the pictures
_CARD_GROWTH = 0.15
_GOAL_EDGE = 0.7

Picture = Callable[[float, float], Block]
"""Draws something that is no larger than a width and a height."""


class Band(NamedTuple):
    least: float
    """Its height with the smallest pictures that are still clear."""
    draw: Callable[[float], Block]
    """Given the height that it gets."""
    growth: float = 0
    """Its share of the page's spare room."""
    leads: bool = False
    """A heading, which must not end a page."""


class StoryPanel(NamedTuple):
    picture: Picture
    title: str = ""
    text: str = ""
    step: int | None = None
    """Its number in the story."""
    weight: float = 1
    """Its share of the row's width."""
    result: str = ""
    """A last line that stands out, such as a sum."""


class Story:
    """Makes bands of one width, in one size of type."""

    def __init__(self, pen: Pen, width: float, size: float) -> None:
        self.pen = pen
        self.width = width
        self.size = size

    def text(self, text: str) -> Band:
        return fixed(self.pen.paragraph(text, self.width, self.size))

    def heading(self, title: str, text: str = "", minor: bool = False) -> Band:
        """The text runs on from the title's line, so that a heading costs no line of its own."""
        pen = self.pen
        size = self.size * (MINOR_HEADING if minor else _HEADING)
        color = pen.theme.ink if minor else pen.theme.accent
        name = pen.word(title, size, True, color)
        room = self.width - name.width - GAP
        if room < pen.longest_word(text, self.size):
            parts = [pen.paragraph(title, self.width, size, True, color), pen.paragraph(text, self.width, self.size)]
        else:
            first, *_ = pen.lines(text, self.size, room) or [""]
            top = beside([name, pen.word(first, self.size)], GAP, align=_SAME_BASELINE)
            parts = [top, pen.paragraph(text[len(first) :].strip(), self.width, self.size)]
        return fixed(stacked(parts, 0))._replace(leads=True)

    def goal(self, title: str, text: str, more: str = "") -> Band:
        """The first thing on the page, in a strong frame. `more` follows in plain type."""
        pen = self.pen
        size = self.size * MINOR_HEADING
        label = pen.word(title, self.size * _GOAL, True, pen.theme.accent)
        room = self.width - 4 * PADDING
        side_by_side = label.width < room / 4
        if side_by_side:
            room -= label.width + 2 * GAP
        aim = stacked([pen.paragraph(text, room, size, True), pen.paragraph(more, room, self.size)], 0)
        inside = beside([label, aim], 2 * GAP) if side_by_side else stacked([label, aim], _LINE_GAP)
        height = inside.height + 2 * PADDING
        frame = Rect(0, 0, self.width, height, Style(None, pen.theme.accent, _GOAL_EDGE), RADIUS)
        return fixed(block([frame, inside.at(2 * PADDING, PADDING)], self.width, height))

    def panels(self, panels: Sequence[StoryPanel], picture: float = _LEAST_PICTURE) -> list[Band]:
        """Pictures above their text, in as few rows as can be read. `picture` is in ems."""
        return [self._upright_row(row, picture * self.size) for row in self._rows(panels, 0)]

    def cards(
        self, panels: Sequence[StoryPanel], picture: float = _SIDE_PICTURE, height: float = _SIDE_PICTURE_HEIGHT
    ) -> list[Band]:
        """Pictures beside their text. `picture` is their width, and `height` their least, in ems."""
        beside_text = min(picture * self.size, self.width / 3) + _BESIDE_PICTURE
        rows = self._rows(panels, beside_text)
        return [self._sideways_row(row, beside_text, height * self.size) for row in rows]

    def _rows(self, panels: Sequence[StoryPanel], beside_text: float) -> list[Sequence[StoryPanel]]:
        for count in range(1, len(panels)):
            length = ceil(len(panels) / count)
            rows = [panels[start : start + length] for start in range(0, len(panels), length)]
            if all(self._readable(row, beside_text) for row in rows):
                return rows
        return [[panel] for panel in panels]

    def _readable(self, row: Sequence[StoryPanel], beside_text: float) -> bool:
        for panel, box in zip(row, self._boxes(row, 0), strict=True):
            room = box.width - 2 * PADDING - beside_text
            title = self.pen.longest_word(panel.title, self.size * _STEP_TITLE, True)
            if panel.step:  # its title is above the picture too
                title += self.size * _BADGE + GAP - beside_text
            text = self.pen.longest_word(panel.text, self.size)
            # A few words can stand in a narrower column than a sentence.
            column = min(_NARROWEST * self.size, self.pen.width(panel.text, self.size) / _FEW_LINES)
            result = self.pen.width(panel.result, self.size * _HEADING, True)
            picture = 0 if beside_text else _NARROWEST_PICTURE * panel.weight
            if room < max(title, text, result, column, picture):
                return False
        return True

    def _boxes(self, row: Sequence[StoryPanel], height: float) -> list[Box]:
        widths = shares(self.width - GAP * (len(row) - 1), [panel.weight for panel in row])
        boxes = []
        x = 0.0
        for width in widths:
            boxes.append(Box(x, 0, width, height))
            x += width + GAP
        return boxes

    def _title(self, panel: StoryPanel, width: float, anchor: float) -> Block:
        pen = self.pen
        if panel.step is None:
            return pen.paragraph(panel.title, width, self.size, True, anchor=anchor)
        badge = pen.badge(str(panel.step), self.size * _BADGE)
        room = width - badge.width - GAP
        title = pen.paragraph(panel.title, room, self.size * _STEP_TITLE, True)
        # The badge is level with the first line of a title that wraps.
        lift = (badge.height - self.size * _STEP_TITLE * LEADING) / 2
        return beside([badge, title.padded(height=title.height + lift, down=1)], GAP, align=0)

    def _result(self, panel: StoryPanel, width: float, anchor: float) -> Block:
        size = self.size * _HEADING
        return self.pen.paragraph(panel.result, width, size, True, self.pen.theme.accent, anchor)

    def _upright_row(self, row: Sequence[StoryPanel], least_picture: float) -> Band:
        """A title, a picture, text and a result, each level with its neighbours'."""
        titles = []
        texts = []
        results = []
        for panel, box in zip(row, self._boxes(row, 0), strict=True):
            width = box.width - 2 * PADDING
            titles.append(self._title(panel, width, 0.5))
            texts.append(caption(self.pen, panel.text, width, self.size))
            results.append(self._result(panel, width, 0.5))
        above = max(title.height for title in titles) + _AROUND_PICTURE
        below = max(text.height for text in texts) + max(result.height for result in results)
        below += _AROUND_PICTURE

        def draw(height: float) -> Block:
            items: list[Item] = []
            for n, box in enumerate(self._boxes(row, height)):
                inner = box.inset(PADDING)
                room = Box(inner.x, inner.y + above, inner.width, inner.height - above - below)
                items += [
                    Rect(*box, self.pen.panel, RADIUS),
                    titles[n].at(inner.x, inner.y),
                    row[n].picture(room.width, room.height).within(room),
                    texts[n].at(inner.x, room.bottom + _AROUND_PICTURE),
                    results[n].within(inner, down=1),
                ]
            return block(items, self.width, height)

        return Band(above + least_picture + below + 2 * PADDING, draw, growth=1)

    def _sideways_row(self, row: Sequence[StoryPanel], beside_text: float, least_picture: float) -> Band:
        """A step's title is in the top left corner, as in an upright row. Any other is above the text."""
        tops = []
        texts = []
        for panel, box in zip(row, self._boxes(row, 0), strict=True):
            whole = box.width - 2 * PADDING
            width = whole - beside_text
            parts = [self.pen.paragraph(panel.text, width, self.size), self._result(panel, width, 0)]
            if panel.step:
                tops.append(self._title(panel, whole, 0))
            else:
                tops.append(block([], 0, 0))
                parts.insert(0, self._title(panel, width, 0))
            texts.append(stacked([part for part in parts if part.height], _LINE_GAP))
        above = max(top.height for top in tops)
        if above:
            above += _AROUND_PICTURE

        def draw(height: float) -> Block:
            items: list[Item] = []
            for n, box in enumerate(self._boxes(row, height)):
                inner = box.inset(PADDING)
                under = inner._replace(y=inner.y + above, height=inner.height - above)
                room = under._replace(width=beside_text - _BESIDE_PICTURE)
                items += [
                    Rect(*box, self.pen.panel, RADIUS),
                    tops[n].at(inner.x, inner.y),
                    row[n].picture(room.width, room.height).within(room),
                    texts[n].within(under, across=1),
                ]
            return block(items, self.width, height)

        tallest = max(least_picture, *(text.height for text in texts))
        return Band(above + tallest + 2 * PADDING, draw, growth=_CARD_GROWTH)


def fixed(content: Block) -> Band:
    return Band(content.height, lambda height: content)


def least_height(bands: Sequence[Band]) -> float:
    return sum(band.least + GAP for band in bands) - GAP


def broken(bands: Sequence[Band], height: float) -> list[list[Band]]:
    """The bands of each column of this height."""
    kept: list[list[Band]] = []
    for band in bands:
        follows_heading = bool(kept) and kept[-1][-1].leads
        if follows_heading and least_height([*kept[-1], band]) <= height:
            kept[-1].append(band)
        else:
            kept.append([band])
    columns = in_runs([least_height(run) for run in kept], height, GAP)
    return [[band for index in column for band in kept[index]] for column in columns]


def filling(bands: Sequence[Band], room: Box) -> Group:
    """Draws bands that fit the room."""
    spare = max(0, room.height - least_height(bands))
    growth = sum(band.growth for band in bands)
    opens_section = [False, *(band.leads and not before.leads for before, band in pairwise(bands))]
    sections = opens_section.count(True)
    extra_gap = min(_MOST_EXTRA_GAP, spare * _GAPS_SHARE / sections) if sections else 0
    spare -= extra_gap * sections
    each = min(_MOST_GROWTH, spare / growth) if growth else 0
    items: list[Item] = []
    y = room.y
    for band, opens in zip(bands, opens_section, strict=True):
        if opens:
            y += extra_gap
        height = band.least + each * band.growth
        items.append(band.draw(height).at(room.x, y))
        y += height + GAP
    return Group(items)
