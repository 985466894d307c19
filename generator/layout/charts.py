"""A bar chart that survives the photocopier."""

from collections.abc import Callable, Collection, Mapping
from math import ceil, floor, log10

from generator.document import Item, Rect, Style
from generator.layout.blocks import Block, Box, block, line, stacked
from generator.layout.pen import Pen
from generator.layout.scale import USUAL

_AXIS = 12  # the room for the values, on the left
_FOOT = 5
_MARGIN = 2
_LEVELS = 4
_BAR_SHARE = 0.72  # of its slot
_WIDEST_BAR = 14
_BAR_TINT = 0.75


def _round_step(least: float) -> float:
    """One, two or five times a power of ten."""
    unit = 10.0 ** floor(log10(least))
    return next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= least)


def bar_chart(
    pen: Pen,
    title: str,
    values: Mapping[int, float],
    size: tuple[float, float],
    show: Callable[[float], str],
    least_step: float,
    marked: Collection[int] = (),
) -> Block:
    """One bar for each whole number. `marked` bars stand out."""
    width, height = size
    plot = Box(_AXIS, _MARGIN, width - _AXIS - _MARGIN, height - _FOOT - _MARGIN)
    low = min(0, *values.values())
    high = max(0, *values.values())
    step = _round_step(max(least_step, (high - low) / _LEVELS))
    levels = range(floor(low / step), max(ceil(high / step), 1) + 1)

    def y(value: float) -> float:
        return plot.y + plot.height * (levels[-1] - value / step) / (len(levels) - 1)

    items: list[Item] = []
    for level in levels:
        at = y(level * step)
        items.append(line((_AXIS, at), (width, at), pen.thin if level else pen.border))
        items.append(pen.text(_AXIS - 1, at, show(level * step), USUAL.small, anchor=1, room=_AXIS - 1))
    numbers = range(min(values), max(values) + 1)
    slot = plot.width / len(numbers)
    bar = min(_WIDEST_BAR, slot * _BAR_SHARE)
    every = ceil(_round_step((pen.width(str(numbers[-1]), USUAL.small) + _MARGIN) / slot))
    for place, number in enumerate(numbers):
        middle = plot.x + slot * (place + 0.5)
        if value := values.get(number):
            top, bottom = sorted((y(value), y(0)))
            style = _bar_style(pen, number in marked)
            items.append(Rect(middle - bar / 2, top, bar, bottom - top, style))
        if number % every == 0:
            items.append(pen.text(middle, height - _MARGIN, str(number), USUAL.small, anchor=0.5))
    return stacked([pen.paragraph(title, width, USUAL.small, True), block(items, width, height)], 1)


def _bar_style(pen: Pen, marked: bool) -> Style:
    theme = pen.theme
    color = theme.bad if marked else pen.fill(theme.accent, _BAR_TINT)
    return Style(color, None if theme.colored else theme.ink, theme.thin)
