"""Everything that drawing needs, in one hand: theme, wording, fonts and the rods' colours. It sets the text."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from generator.document import Circle, Group, Item, Placed, Rect, Style, Text
from generator.layout.blocks import Block, Box, beside, block, line
from generator.layout.capitals import in_capitals
from generator.layout.scale import TINY, USUAL, Scale
from generator.text.fonts import CAP_HEIGHT, Fonts
from generator.text.wording import Wording
from generator.theme import WHITE, Theme, named_colors, tint

LEADING = 1.28
_TIGHT_LEADING = 1.2
_SHRINK = 0.93
_SHRINK_STEPS = 40
_WORD_GAP = 2
_BORDER = 0.35
_BLANK_CORNER = 1.4
_BADGE = 6.4
_BADGE_EDGE = 0.4
_BADGE_TYPE = 0.62  # of the disc
_BADGE_ROOM = 0.78
_NAME = 5.0
_NAME_LIFT = 0.7  # ems from the line to the middle of a name
_NAME_RULE = 0.25
_ABOVE_RULE = 0.6

P = ParamSpec("P")
T = TypeVar("T")


class Pen:
    def __init__(
        self,
        theme: Theme,
        words: Wording,
        fonts: Fonts,
        rod_colors: Sequence[str],
        scale: Scale,
        warn: Callable[..., None],
    ) -> None:
        self.theme = theme
        self.words = words
        self.fonts = fonts
        self.scale = scale
        self.warn = warn
        self.drawings: dict[Hashable, Any] = {}
        """What `per_pen` functions have drawn."""
        self.thin = Style(stroke=theme.line, width=theme.thin)
        self.border = Style(stroke=theme.muted, width=_BORDER)
        self.panel = Style(theme.panel, None if theme.colored else theme.line, theme.thin)
        self.word = cache(self._word)
        self.paragraph = cache(self._paragraph)
        self.badge = cache(self._badge)
        self.blank = cache(self._blank)
        self._in_capitals = cache(self._capitals)
        self._empty_name_line = cache(self._captioned_line)
        self._rod_colors = rod_colors
        self._tiny: dict[tuple[str, float], str] = {}
        """Each line that has shrunk too far, by its text and size → the text that it is part of."""
        self._warned: set[str] = set()

    def rod_name(self, length: int) -> str:
        return self.words(f"color.{self._rod_colors[length - 1]}")

    def rod_color(self, length: int) -> str:
        return self.fill(named_colors()[self._rod_colors[length - 1]])

    def fill(self, color: str, strength: float = 1) -> str:
        """The colour, or white in a theme that has none."""
        return tint(color, strength) if self.theme.colored else WHITE

    def cased(self, text: str) -> str:
        """The text as it is printed. Everything that the pen measures or sets goes through here."""
        return self._in_capitals(text) if self.scale.capitals else text

    def _capitals(self, text: str) -> str:
        return in_capitals(text, self.words("units").split(), self.fonts)

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return self.fonts.width(self.cased(text), bold) * size

    def longest_word(self, text: str, size: float, bold: bool = False) -> float:
        """The least width that the text can be wrapped to."""
        return max(self.width(word.rstrip(" "), size, bold) for word in _unbreakable(text))

    def text(
        self,
        x: float,
        middle: float,
        text: str,
        size: float | None = None,
        *,
        bold: bool = False,
        color: str | None = None,
        anchor: float = 0,
        room: float | None = None,
    ) -> Text:
        """One line, with the middle of its capitals at `middle`. It shrinks to be no wider than `room`."""
        size = size or self.scale.body
        if room is not None and (width := self.width(text, size, bold)) > room:
            size *= room / width
            self._note_shrunk([text], size, text)
        baseline = middle + size * CAP_HEIGHT / 2
        return Text(x, baseline, self.cased(text), size, color or self.theme.ink, bold, anchor)

    def lines(self, text: str, size: float, room: float, bold: bool = False) -> list[str]:
        """Breaks at spaces and after hyphens. A word longer than the line is left whole."""
        return self._wrapped(_unbreakable(text), size, room, bold)

    def _wrapped(self, words: Iterable[str], size: float, room: float, bold: bool) -> list[str]:
        lines = [""]
        used = 0.0
        for word in words:
            if lines[-1] and used + self.width(word.rstrip(" "), size, bold) > room:
                lines.append("")
                used = 0
            lines[-1] += word
            used += self.width(word, size, bold)
        return [each.strip(" ") for each in lines if each.strip(" ")]

    def label(
        self,
        box: Box,
        text: str,
        size: float | None = None,
        *,
        bold: bool = False,
        color: str | None = None,
        anchor: float = 0.5,
    ) -> list[Item]:
        """Text in the middle of a box's height, wrapped and shrunk until all of it is inside."""
        lines, size = self._fitted(box, text, size or self.scale.body, bold, _unbreakable)
        return self._centred(box, lines, size, bold, color, anchor)

    def _centred(
        self, box: Box, lines: Sequence[str], size: float, bold: bool, color: str | None, anchor: float
    ) -> list[Item]:
        step = size * _TIGHT_LEADING
        x = box.x + box.width * anchor
        top = box.y + (box.height - (len(lines) - 1) * step) / 2
        return [
            self.text(x, top + n * step, each, size, bold=bold, color=color, anchor=anchor)
            for n, each in enumerate(lines)
        ]

    def _fitted(
        self, box: Box, text: str, wanted: float, bold: bool, parts: Callable[[str], list[str]]
    ) -> tuple[list[str], float]:
        if not text:
            return [], wanted
        if self.width(text, wanted, bold) <= box.width and wanted <= box.height:
            return [text], wanted
        for size in _shrinking(wanted):
            lines = self._wrapped(parts(text), size, box.width, bold)
            tall = size * (1 + _TIGHT_LEADING * (len(lines) - 1))
            if tall <= box.height and all(self.width(each, size, bold) <= box.width for each in lines):
                break
        if size < wanted:
            self._note_shrunk(lines, size, text)
        return lines, size

    def _note_shrunk(self, lines: Iterable[str], size: float, whole: str) -> None:
        if size < TINY:
            self._tiny |= {(self.cased(each), size): whole for each in lines}

    def warn_of_tiny_text(self, items: Iterable[Item]) -> None:
        """For what goes on a page: text that has only been tried for size is no reason to warn."""
        if not self._tiny:
            return
        for item in items:
            if isinstance(item, Placed):
                self.warn_of_tiny_text(item.group.items)
            elif isinstance(item, Text):
                whole = self._tiny.get((item.text, item.size))
                if whole and whole not in self._warned:
                    self._warned.add(whole)
                    self.warn("text-too-small", None, text=whole)

    def _word(self, text: str, size: float | None = None, bold: bool = False, color: str | None = None) -> Block:
        """One line as a block."""
        size = size or self.scale.body
        height = size * LEADING
        shown = self.text(0, height / 2, text, size, bold=bold, color=color)
        return block([shown], self.width(text, size, bold), height)

    def _paragraph(
        self,
        text: str,
        width: float,
        size: float | None = None,
        bold: bool = False,
        color: str | None = None,
        anchor: float = 0,
    ) -> Block:
        size = size or self.scale.body
        step = size * LEADING
        lines = self.lines(text, size, width, bold)
        items = [
            self.text(width * anchor, step * (n + 0.5), each, size, bold=bold, color=color, anchor=anchor, room=width)
            for n, each in enumerate(lines)
        ]
        return block(items, width, step * len(lines))

    def heading(self, text: str, width: float, size: float | None = None) -> Block:
        return self.paragraph(text, width, size or self.scale.heading, True, self.theme.accent)

    def _badge(self, text: str, size: float = _BADGE) -> Block:
        """A letter or a number in a disc."""
        theme = self.theme
        middle = size / 2
        style = Style(self.fill(theme.accent), theme.accent, _BADGE_EDGE)
        disc = Circle(middle, middle, middle - _BADGE_EDGE / 2, style)
        color = WHITE if theme.colored else theme.ink
        # A small disc is filled more tightly, so that its mark can still be read.
        type_size = max(size * _BADGE_TYPE, min(USUAL.small, size * _BADGE_ROOM))
        mark = self.text(middle, middle, text, type_size, bold=True, color=color, anchor=0.5, room=size * _BADGE_ROOM)
        return block([disc, mark], size, size)

    def numbered(self, number: object, text: str, width: float, size: float | None = None) -> Block:
        size = size or self.scale.body
        badge = self.badge(str(number), size * LEADING)
        words = self.paragraph(text, width - badge.width - _WORD_GAP, size)
        return beside([badge, words], _WORD_GAP, align=0)

    def _blank(self, width: float, height: float | None = None) -> Block:
        """A box to write in. Print nothing inside it."""
        height = height or self.scale.box
        box = Rect(0, 0, width, height, self.border._replace(fill=WHITE), _BLANK_CORNER, "blank")
        return block([box], width, height)

    def tick_box(self, side: float | None = None) -> Block:
        """A box for a cross, which needs less room than a number."""
        side = side or self.scale.box / 2
        return block([Rect(0, 0, side, side, self.border._replace(fill=WHITE), side / 6, "tick")], side, side)

    def name_line(self, box: Box, name: str, caption: str = "name") -> list[Item]:
        """A caption and a line, with the name on it if it is known."""
        empty, on_line = self._empty_name_line(box, caption)
        size = max(_NAME, self.scale.prompt)
        if self.width(name, size) <= on_line.width:
            return [empty, self.text(on_line.x, box.bottom - size * _NAME_LIFT, name, size)]
        # Each of a table's names stays on one line, unless that needs too small a type.
        lines, fitted = self._fitted(on_line, name, size, False, _whole_names)
        if fitted < USUAL.small:
            lines, fitted = self._fitted(on_line, name, size, False, _unbreakable)
        return [empty, *self._centred(on_line, lines, fitted, False, None, 0)]

    def _captioned_line(self, box: Box, caption: str) -> tuple[Item, Box]:
        word = self.words(caption)
        size = self.scale.small
        start = box.x + self.width(word, size) + _WORD_GAP
        items: list[Item] = [
            self.text(box.x, box.bottom - size / 2, word, size, color=self.theme.muted),
            line((start, box.bottom), (box.right, box.bottom), self.border._replace(width=_NAME_RULE)),
        ]
        return Group(items).at(), Box(start, box.y, box.right - start, box.height - _ABOVE_RULE)


def _unbreakable(text: str) -> list[str]:
    """The parts between which a line may end, each with its space or hyphen."""
    return text.replace("-", "-\n").replace(" ", " \n").split("\n")


def _whole_names(names: str) -> list[str]:
    """Each with its comma and space."""
    return names.replace(", ", ", \n").split("\n")


def _shrinking(size: float) -> Iterator[float]:
    """Ever smaller sizes. The least that a pupil can read, and the least of all, are never stepped over."""
    for _ in range(_SHRINK_STEPS):
        yield size
        smaller = size * _SHRINK
        size = next((stop for stop in (USUAL.small, TINY) if smaller < stop < size), smaller)


def per_pen(draw: Callable[Concatenate[Pen, P], T]) -> Callable[Concatenate[Pen, P], T]:
    """Draws once for each pen and arguments. The drawing is kept by the pen, and goes when the pen does."""

    @wraps(draw)
    def kept(pen: Pen, /, *args: P.args, **kwargs: P.kwargs) -> T:
        key = (draw, args, *kwargs.items())
        if key not in pen.drawings:
            pen.drawings[key] = draw(pen, *args, **kwargs)
        drawing: T = pen.drawings[key]
        return drawing

    return kept
