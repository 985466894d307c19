"""A bar chart that survives the photocopier."""

from collections.abc import Callable, Collection, Mapping
from math import ceil, floor, log10

from generator.document import Item, Rect, Style
from generator.layout.blocks import Block, block, line, stacked
from generator.layout.pen import Pen

_AXIS, _FOOT, _TYPE = 12, 5, 2.7


def _round_step(least: float) -> float:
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
    (width, height), theme = size, pen.theme
    low, high = min(0, *values.values()), max(0, *values.values())
    step = _round_step(max(least_step, (high - low) / 4))
    levels = range(floor(low / step), max(ceil(high / step), 1) + 1)

    def y(value: float) -> float:
        return 2 + (height - _FOOT - 2) * (levels[-1] - value / step) / (len(levels) - 1)

    items: list[Item] = []
    for level in levels:
        items.append(line((_AXIS, y(level * step)), (width, y(level * step)), pen.thin if level else pen.border))
        items.append(pen.text(_AXIS - 1.5, y(level * step), show(level * step), _TYPE, anchor=1, room=_AXIS - 1.5))
    first, last = min(values), max(values)
    slot = (width - _AXIS - 2) / (last - first + 1)
    every = max(1, round(_round_step(7 / slot))) if slot < 5 else 1
    for number in range(first, last + 1):
        x = _AXIS + slot * (number - first)
        if value := values.get(number):
            color = theme.bad if number in marked else pen.fill(theme.accent, 0.75)
            style = Style(color, None if theme.colored else theme.ink, theme.thin)
            items.append(Rect(x + slot * 0.14, min(y(value), y(0)), slot * 0.72, abs(y(value) - y(0)), style))
        if number % every == 0:
            items.append(pen.text(x + slot / 2, height - 2, str(number), _TYPE, anchor=0.5))
    return stacked([pen.paragraph(title, width, 3.4, True), block(items, width, height)], 1)
