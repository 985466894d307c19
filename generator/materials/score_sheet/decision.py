"""A path of yes-or-no questions, for checking a score with no device."""

from collections.abc import Sequence

from generator.document import Item, Path, Rect, Style
from generator.layout.blocks import Block, Box, block
from generator.layout.pen import Pen

_ARROW, _ASK, _TELL, _DROP = 13, 10, 10, 6


def decision_path(pen: Pen, steps: Sequence[tuple[str, str]], end: str, width: float, onward: str) -> Block:
    """Each step is a question and the result that ends the path there. The answer `onward` leads to the next."""
    words, theme = pen.words, pen.theme
    other = words("check.no" if onward == "yes" else "check.yes")
    wide = (width + _ARROW) / (len(steps) + 1) - _ARROW
    stroke, result = Style(stroke=theme.ink, width=0.35), Style(pen.panel.fill, theme.accent, 0.5)
    items: list[Item] = []
    for n, (question, outcome) in enumerate([*steps, ("", end)]):
        ask = Box(n * (wide + _ARROW), 0, wide, _ASK)
        tell = Box(ask.x, _ASK + _DROP, wide + _ARROW - 3, _TELL) if question else ask
        items += [Rect(*tell, result, 2), *pen.label(tell.inset(1), outcome, 3.3, bold=True)]
        if question:
            x, y, middle = ask.right + _ARROW - 0.6, tell.y - 0.6, ask.x + wide / 2
            arrows = [
                [(ask.right, _ASK / 2), (x, _ASK / 2)],
                [(x - 1.4, _ASK / 2 - 1.1), (x, _ASK / 2), (x - 1.4, _ASK / 2 + 1.1)],
                [(middle, _ASK), (middle, y)],
                [(middle - 1.1, y - 1.4), (middle, y), (middle + 1.1, y - 1.4)],
            ]
            items += [Rect(*ask, pen.border, _ASK / 2.5), *pen.label(ask.inset(1), question, 3.4), Path(arrows, stroke)]
            items.append(
                pen.text(ask.right + _ARROW / 2 - 0.8, 2.6, words(f"check.{onward}"), 3, anchor=0.5, room=_ARROW - 3)
            )
            items.append(pen.text(middle + 2.4, _ASK + _DROP / 2 - 0.3, other, 3))
    return block(items, width, _ASK + _DROP + _TELL)
