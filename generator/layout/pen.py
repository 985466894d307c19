"""Everything that drawing needs, in one hand: theme, wording, fonts and the rods' colours. It sets the text."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from generator.document import Circle, Group, Item, Rect, Style, Text
from generator.fonts import CAP_HEIGHT, Fonts
from generator.layout.blocks import Block, Box, beside, block, line
from generator.layout.scale import Scale
from generator.theme import WHITE, Theme, named_colors, tint
from generator.wording import Wording

BODY = 3.9
SMALL = 3.0
_NAME = 5.0
LEADING = 1.28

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
        self.scale = scale
        self.warn = warn
        self.drawings: dict[Hashable, Any] = {}
        """What `per_pen` functions have drawn."""
        self.theme, self.words, self.fonts = theme, words, fonts
        self._rod_colors = rod_colors
        self.thin = Style(stroke=theme.line, width=theme.thin)
        self.border = Style(stroke=theme.muted, width=0.35)
        self.panel = Style(theme.panel, None if theme.colored else theme.line, theme.thin)
        self.word, self.paragraph, self.badge = cache(self._word), cache(self._paragraph), cache(self._badge)
        self._empty_name_line = cache(self._captioned_line)

    def rod_name(self, length: int) -> str:
        return self.words(f"color.{self._rod_colors[length - 1]}")

    def rod_color(self, length: int) -> str:
        return self.fill(named_colors()[self._rod_colors[length - 1]])

    def fill(self, color: str, strength: float = 1) -> str:
        """The colour, or white in a theme that has none."""
        return tint(color, strength) if self.theme.colored else WHITE

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return self.fonts.width(text, bold) * size

    def text(
        self,
        x: float,
        middle: float,
        text: str,
        size: float = BODY,
        *,
        bold: bool = False,
        color: str | None = None,
        anchor: float = 0,
        room: float | None = None,
    ) -> Text:
        """One line, with the middle of its capitals at `middle`. It shrinks to be no wider than `room`."""
        if room is not None and (width := self.width(text, size, bold)) > room:
            size *= room / width
        return Text(x, middle + size * CAP_HEIGHT / 2, text, size, color or self.theme.ink, bold, anchor)

    def lines(self, text: str, size: float, room: float, bold: bool = False) -> list[str]:
        """Breaks at spaces and after hyphens. A word longer than the line is left whole."""
        lines, used = [""], 0.0
        for word in text.replace("-", "-\n").replace(" ", " \n").split("\n"):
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
        size: float = BODY,
        *,
        bold: bool = False,
        color: str | None = None,
        anchor: float = 0.5,
    ) -> list[Item]:
        """Text in the middle of a box's height, wrapped and shrunk until all of it is inside."""
        lines = [text] if text else []
        if self.width(text, size, bold) > box.width or size > box.height:
            for _ in range(40):
                lines = self.lines(text, size, box.width, bold)
                tall = size * (1 + 1.2 * (len(lines) - 1))
                if tall <= box.height and all(self.width(each, size, bold) <= box.width for each in lines):
                    break
                size *= 0.93
        x, top = box.x + box.width * anchor, box.y + box.height / 2 - (len(lines) - 1) * size * 0.6
        return [
            self.text(x, top + n * size * 1.2, each, size, bold=bold, color=color, anchor=anchor)
            for n, each in enumerate(lines)
        ]

    def _word(self, text: str, size: float = BODY, bold: bool = False, color: str | None = None) -> Block:
        """One line as a block."""
        height = size * LEADING
        return block(
            [self.text(0, height / 2, text, size, bold=bold, color=color)], self.width(text, size, bold), height
        )

    def _paragraph(
        self,
        text: str,
        width: float,
        size: float = BODY,
        bold: bool = False,
        color: str | None = None,
        anchor: float = 0,
    ) -> Block:
        step, lines = size * LEADING, self.lines(text, size, width, bold)
        items = [
            self.text(width * anchor, step * (n + 0.5), each, size, bold=bold, color=color, anchor=anchor, room=width)
            for n, each in enumerate(lines)
        ]
        return block(items, width, step * len(lines))

    def heading(self, text: str, width: float, size: float = 4.6) -> Block:
        return self.paragraph(text, width, size, True, self.theme.accent)

    def _badge(self, text: str, size: float = 6.4) -> Block:
        """A letter or a number in a disc."""
        theme, middle = self.theme, size / 2
        disc = Circle(middle, middle, middle - 0.2, Style(self.fill(theme.accent), theme.accent, 0.4))
        color = WHITE if theme.colored else theme.ink
        mark = self.text(middle, middle, text, size * 0.62, bold=True, color=color, anchor=0.5, room=size * 0.7)
        return block([disc, mark], size, size)

    def numbered(self, number: object, text: str, width: float, size: float = BODY) -> Block:
        badge = self.badge(str(number), size * LEADING)
        return beside([badge, self.paragraph(text, width - badge.width - 2, size)], 2, align=0)

    def blank(self, width: float, height: float = 8) -> Block:
        """A box to write in."""
        return block([Rect(0, 0, width, height, self.border._replace(fill=WHITE), 1.4)], width, height)

    def name_line(self, box: Box, name: str, caption: str = "name") -> list[Item]:
        """A caption and a line, with the name on it if it is known."""
        empty, on_line = self._empty_name_line(box, caption)
        if self.width(name, _NAME) > on_line.width:
            return [empty, *self.label(on_line, name, _NAME, anchor=0)]
        return [empty, self.text(on_line.x, box.bottom - 3.5, name, _NAME)]

    def _captioned_line(self, box: Box, caption: str) -> tuple[Item, Box]:
        word = self.words(caption)
        start = box.x + self.width(word, SMALL) + 2
        items: list[Item] = [
            self.text(box.x, box.bottom - 1.6, word, SMALL, color=self.theme.muted),
            line((start, box.bottom), (box.right, box.bottom), self.border._replace(width=0.25)),
        ]
        return Group(items).at(), Box(start + 1, box.y, box.right - start - 1, box.height - 0.6)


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
