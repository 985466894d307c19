"""Where a figure's label can stand: under it, beside it, or tucked into an empty corner."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.document import Point
from generator.geometry.polyomino import Shape
from generator.layout.blocks import Block, Box

NEAR = 2.0
"""Between a figure and its own label: less than between any two figures, so it is plain whose it is."""


class Card(NamedTuple):
    """A figure and its label, measured from the top left of the rectangle round both."""

    width: float
    height: float
    figure_at: Point
    label_at: Point
    label: Block
    bands: tuple[Box, ...]
    """The room that the figure takes, from the first square of each row to the last."""

    @property
    def label_box(self) -> Box:
        return Box(*self.label_at, self.label.width, self.label.height)


class Silhouette:
    """A figure at its printed size."""

    def __init__(self, shape: Shape, cell: float) -> None:
        self.width = shape.columns * cell
        self.height = shape.rows * cell
        self._bands = list(_bands(shape, cell))

    def under(self, label: Block) -> Card:
        return self._card(label, (self.width - label.width) / 2, self.height + NEAR)

    def beside(self, label: Block) -> Card:
        """On the right, at the foot, as near as the outline allows."""
        return self._from_side(label, self.height - label.height, right=True)

    def anywhere(self, labels: Sequence[Block]) -> list[Card]:
        """The ways to place one of these labels that no other beats in both directions, narrowest first."""
        cards = [card for label in labels for card in self._all_round(label)]
        cards.sort(key=lambda card: (card.width, card.height))
        kept = cards[:1]
        for card in cards:
            if card.height < kept[-1].height:
                kept.append(card)
        return kept

    def _all_round(self, label: Block) -> Iterator[Card]:
        """The plainest places come first, so they win a tie."""
        yield self.under(label)
        for right in (True, False):
            yield self._from_side(label, self.height - label.height, right)
            yield self._from_side(label, 0, right)
            x = self.width - label.width if right else 0
            yield self._from_end(label, x, below=True)
            yield self._from_end(label, x, below=False)

    def _from_side(self, label: Block, y: float, right: bool) -> Card:
        """The label slides in sideways until it meets the figure."""
        bottom = y + label.height
        met = [band for band in self._bands if band.y < bottom + NEAR and band.bottom > y - NEAR]
        if right:
            return self._card(label, max(band.right for band in met) + NEAR, y)
        return self._card(label, min(band.x for band in met) - NEAR - label.width, y)

    def _from_end(self, label: Block, x: float, below: bool) -> Card:
        """The label slides up or down until it meets the figure."""
        right = x + label.width
        met = [band for band in self._bands if band.x < right + NEAR and band.right > x - NEAR]
        if below:
            return self._card(label, x, met[-1].bottom + NEAR)
        return self._card(label, x, met[0].y - NEAR - label.height)

    def _card(self, label: Block, x: float, y: float) -> Card:
        """`x` and `y` are the label's corner, from the figure's."""
        left = min(0, x)
        top = min(0, y)
        return Card(
            width=max(self.width, x + label.width) - left,
            height=max(self.height, y + label.height) - top,
            figure_at=(-left, -top),
            label_at=(x - left, y - top),
            label=label,
            bands=tuple(Box(b.x - left, b.y - top, b.width, b.height) for b in self._bands),
        )


def _bands(shape: Shape, cell: float) -> Iterator[Box]:
    """From the top down. Rows that start and end alike are one band."""
    spans = [(row.index("X"), row.rindex("X") + 1) for row in shape.text.split("/")]
    top = 0.0
    for (start, end), rows in groupby(spans):
        height = len(list(rows)) * cell
        yield Box(start * cell, top, (end - start) * cell, height)
        top += height
