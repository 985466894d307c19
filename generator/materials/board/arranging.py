"""Finds the best way to set a board's figures on its page.

A child is best served by a finger's width between figures, the letters in reading order, and every label
in the same place. On a full page these are given up one by one, and last of all the boxes for points.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from generator.document import Point
from generator.geometry.polyomino import Shape
from generator.layout.blocks import Box
from generator.layout.pen import Pen
from generator.layout.scale import USUAL
from generator.materials.board.labels import Labels, bare_label, labels
from generator.materials.board.measure import CAPTION_SIZE, GAP, PageGauge
from generator.materials.board.rows import Choices, FigureRow, in_rows, spread_out
from generator.materials.board.spots import Card, Silhouette
from generator.text.errors import problem

FINGER = 10
_GAPS = (FINGER, 8, 6, GAP)
_ROOMY_GAPS = (14, 20, 28)
_TIGHTEST = 3


class LetteredFigure(NamedTuple):
    """A figure to be set."""

    letter: str
    shape: Shape
    captions: tuple[str, ...]


class Arrangement(NamedTuple):
    """One page."""

    places: dict[LetteredFigure, tuple[Card, Point]]
    boxes: bool
    """Whether there was room for the boxes for points."""


Style = Callable[[Silhouette, Labels], Choices]


def _under(figure: Silhouette, label: Labels) -> Choices:
    return [figure.under(label.line)]


def _beside(figure: Silhouette, label: Labels) -> Choices:
    return [figure.beside(label.column)]


def _anywhere(figure: Silhouette, label: Labels) -> Choices:
    return figure.anywhere(label)


class _Attempt(NamedTuple):
    order: Sequence[LetteredFigure]
    gap: float
    style: Style | None
    """None for labels with no box."""
    caption_size: float = USUAL.small


class Arranger:
    def __init__(self, pen: Pen, room: Box, measure: PageGauge, boxes: bool) -> None:
        """Without `boxes` for points, a label is a letter and its captions."""
        self._boxes = boxes
        self._pen = pen
        self._room = room
        self._measure = measure
        self._choices = cache(self._ways_to_set)

    def pages(self, entries: Sequence[LetteredFigure]) -> list[Arrangement]:
        """Every figure must fit a page on its own, by the measure."""
        if page := self._one_page(entries):
            return [page]
        runs = self._runs(entries)
        # The same number of pages, with the figures shared out evenly if they then still fit.
        each = -(-len(entries) // len(runs))
        even = [entries[start : start + each] for start in range(0, len(entries), each)]
        if all(map(self._fits_with_boxes, even)):
            runs = even
        pages = [page for run in runs if (page := self._one_page(run))]
        if len(pages) < len(runs):
            raise problem("paper-too-small")
        return pages

    def _runs(self, entries: Sequence[LetteredFigure]) -> list[Sequence[LetteredFigure]]:
        runs: list[Sequence[LetteredFigure]] = []
        for entry in entries:
            if runs and self._fits_with_boxes([*runs[-1], entry]):
                runs[-1] = [*runs[-1], entry]
            else:
                runs.append([entry])
        return runs

    def _fits_with_boxes(self, entries: Sequence[LetteredFigure]) -> bool:
        return self._rows(_Attempt(entries, GAP, _anywhere, self._pen.scale.small)) is not None

    def _one_page(self, entries: Sequence[LetteredFigure]) -> Arrangement | None:
        for attempt in self._attempts(entries):
            if rows := self._rows(attempt):
                attempt, rows = self._roomiest(attempt, rows)
                places = spread_out(rows, self._room, attempt.gap)
                return Arrangement(dict(zip(attempt.order, places, strict=True)), attempt.style is not None)
        return None

    def _attempts(self, entries: Sequence[LetteredFigure]) -> Iterator[_Attempt]:
        """The best first."""
        scale = self._pen.scale
        captioned = any(entry.captions for entry in entries)
        sizes = (scale.body, scale.small) if captioned else (scale.small,)
        for gap in _GAPS:
            for size in sizes:
                yield from (_Attempt(entries, gap, style, size) for style in (_under, _beside, _anywhere))
        promised = self._promised_order(entries)
        orders = [order for order in (promised, _by_height(entries)) if order and order != list(entries)]
        for gap in _GAPS:
            yield from (_Attempt(order, gap, _anywhere, scale.small) for order in orders)
        yield from (_Attempt(order, _TIGHTEST, _anywhere) for order in (entries, *orders))
        if promised:
            yield _Attempt(promised, GAP, None)

    def _promised_order(self, entries: Sequence[LetteredFigure]) -> list[LetteredFigure] | None:
        """An order in which dealing's measure says that the figures fit one page."""
        sizes = []
        for entry in entries:
            widths = (self._pen.fonts.width(text, False) * CAPTION_SIZE for text in entry.captions)
            sizes.append(self._measure.size(entry.shape, max(widths, default=0)))
        order = self._measure.order(sizes)
        return [entries[index] for index in order] if order else None

    def _roomiest(self, attempt: _Attempt, rows: list[FigureRow]) -> tuple[_Attempt, list[FigureRow]]:
        """On a page with room to spare, shorter rows spread the figures better."""
        for gap in _ROOMY_GAPS if attempt.gap == FINGER else ():
            wider = attempt._replace(gap=gap)
            if not (wider_rows := self._rows(wider)):
                break
            attempt = wider
            rows = wider_rows
        return attempt, rows

    def _rows(self, attempt: _Attempt) -> list[FigureRow] | None:
        figures = [self._choices(entry, attempt.style, attempt.caption_size) for entry in attempt.order]
        return in_rows(figures, self._room, attempt.gap)

    def _ways_to_set(self, entry: LetteredFigure, style: Style | None, caption_size: float) -> Choices:
        figure = Silhouette(entry.shape, self._measure.cell)
        if style is None:
            return [figure.under(bare_label(self._pen, entry.letter, entry.captions))]
        return style(figure, labels(self._pen, entry.letter, entry.captions, caption_size, self._boxes))


def _by_height(entries: Sequence[LetteredFigure]) -> list[LetteredFigure]:
    return sorted(entries, key=lambda entry: entry.shape.rows)
