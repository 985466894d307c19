"""Stands cards in rows on a page, with a given gap between their outlines."""

from collections.abc import Sequence
from math import inf, sqrt
from typing import NamedTuple

from generator.document import Point
from generator.layout.blocks import Box
from generator.layout.shelves import SLACK
from generator.materials.board.spots import Card

_LABEL_GAP = 6.0
"""A label needs no more than this from a neighbour, since no finger lays rods on it."""
_OUTER_SHARE = 0.7
"""Of the spare room, the page's edge gets this much for each share that goes between two cards."""

Choices = Sequence[Card]
"""The ways to set one figure, narrowest first."""


class FigureRow(NamedTuple):
    """Cards that stand on one line, as close together as the gap allows."""

    cards: list[Card]
    starts: list[float]
    width: float
    height: float


def in_rows(figures: Sequence[Choices], room: Box, gap: float) -> list[FigureRow] | None:
    """The figures in their order, in the rows that take least height, if those fit the room."""
    spacing = _Spacing(gap)
    # For each number of figures from the start: the least height that they take, and the rows.
    lowest: list[tuple[float, list[FigureRow]]] = [(inf, [])] * (len(figures) + 1)
    lowest[0] = -gap, []
    for start in range(len(figures)):
        above, rows = lowest[start]
        if above > room.height:
            continue
        for end in range(start + 1, len(figures) + 1):
            row = _lowest_row(figures[start:end], room.width, spacing)
            if row is None:
                break
            height = above + gap + row.height
            if height <= lowest[end][0] + SLACK:  # in a tie, the short row comes last
                lowest[end] = height, [*rows, row]
    height, rows = lowest[-1]
    return rows if height <= room.height + SLACK else None


def spread_out(rows: Sequence[FigureRow], room: Box, gap: float) -> list[tuple[Card, Point]]:
    """Each card and its place on the page, with the spare room shared out."""
    spare = room.height - sum(row.height + gap for row in rows) + gap
    down = _share(spare, len(rows))
    placed = []
    top = room.y + _OUTER_SHARE * down
    for row in rows:
        across = _share(room.width - row.width, len(row.cards))
        for index, (card, start) in enumerate(zip(row.cards, row.starts, strict=True)):
            x = room.x + start + (_OUTER_SHARE + index) * across
            placed.append((card, (x, top + row.height - card.height)))
        top += row.height + gap + down
    return placed


def _share(spare: float, things: int) -> float:
    return spare / (things - 1 + 2 * _OUTER_SHARE)


class _Spacing:
    """How far apart two cards that stand on one line must start.

    Gaps are measured between outlines, but one figure never reaches over another, which looks crowded.
    """

    def __init__(self, gap: float) -> None:
        self._gap = gap
        self._known: dict[tuple[int, int], float] = {}

    def between(self, left: Card, right: Card) -> float:
        pair = id(left), id(right)
        if pair not in self._known:
            self._known[pair] = self._measured(left, right)
        return self._known[pair]

    def _measured(self, left: Card, right: Card) -> float:
        lower = left.height - right.height
        label_gap = min(self._gap, _LABEL_GAP)
        return max(
            max(band.right for band in left.bands) - right.figure_at[0],
            _clearing(left.bands, right.bands, lower, self._gap),
            _clearing([left.label_box], [*right.bands, right.label_box], lower, label_gap),
            _clearing(left.bands, [right.label_box], lower, label_gap),
        )


def _clearing(fixed: Sequence[Box], moving: Sequence[Box], lower: float, gap: float) -> float:
    """How far to the right the moving boxes, set this much lower, must go to be `gap` from the fixed."""
    shift = 0.0
    for x, y, width, height in fixed:
        for other_x, other_y, _, other_height in moving:
            apart = max(0, other_y + lower - y - height, y - other_y - lower - other_height)
            if apart < gap:
                shift = max(shift, x + width - other_x + sqrt(gap * gap - apart * apart))
    return shift


def _lowest_row(figures: Sequence[Choices], width: float, spacing: _Spacing) -> FigureRow | None:
    """Tries each height in turn, with every figure as narrow as it can be within that height."""
    least = max(choices[-1].height for choices in figures)
    heights = {card.height for choices in figures for card in choices if card.height >= least}
    for height in sorted(heights):
        cards = [next(card for card in choices if card.height <= height) for choices in figures]
        row = _row(cards, spacing)
        if row.width <= width + SLACK:
            return row
    return None


def _row(cards: list[Card], spacing: _Spacing) -> FigureRow:
    starts: list[float] = []
    for card in cards:
        cleared = (start + spacing.between(before, card) for before, start in zip(cards, starts, strict=False))
        starts.append(max(cleared, default=0.0))
    width = max(start + card.width for card, start in zip(cards, starts, strict=True))
    return FigureRow(cards, starts, width, max(card.height for card in cards))
