"""Finds room for the parts of a capture sheet, and the size of its squares. Nothing is drawn here.

A player's half is measured from the middle of the centre line, with the player sitting below it.
"""

from collections.abc import Iterator
from itertools import product
from math import ceil
from typing import NamedTuple

from generator.document import Paper, Point
from generator.games.capture.rules import Setup
from generator.layout.blocks import Box
from generator.layout.frame import FOOTER, HEADER, MARGIN
from generator.layout.pen import LEADING, Pen
from generator.layout.shelves import SLACK
from generator.materials.capture_sheet.log import Log
from generator.materials.capture_sheet.note import side_note
from generator.materials.capture_sheet.options import CaptureOptions

SMALLEST_CELL = 4
CLEAR = 1.5
"""Between the grid and what stands beside it."""
NAME_HEIGHT = 8.6
_CELL_STEP = 0.5
_SMALLEST_ROOMY_CELL = 5.5  # below this, the squares matter more than the log's second column
_BETWEEN_GAMES = 6
_NARROWEST_FOOT = 40
_ONE_LINE_FOOT = 85  # wide enough for the name and the words "home row"
_NOTE_WIDTHS = (32, 56)
_MISSES = 3  # turns that a player may lose at the end of a game
_LONGEST_LOG = 22  # that is worth smaller squares


class GameLayout(NamedTuple):
    paper: Paper
    centres: list[Point]
    """Of each game."""
    cell: float
    area: Box
    foot: Box
    """Under the area: the columns' letters, the words "home row" and the name."""
    coordinates: bool
    log: Log
    note: Box | None
    """For the way to win. If there is no room beside the area, it goes in the page's header."""

    @property
    def one_line_foot(self) -> bool:
        return self.foot.width >= _ONE_LINE_FOOT


def turns_to_log(setup: Setup) -> int:
    """About how many turns one player has in a game."""
    rolled = sum(roll * ways for roll, ways in setup.throws.items())
    mean_roll = rolled / setup.ways
    return ceil(setup.cells / mean_roll) + _MISSES


class Planner:
    def __init__(self, options: CaptureOptions, pen: Pen, paper: Paper) -> None:
        self.options = options
        self.pen = pen
        self.paper = paper
        self.wanted_turns = min(turns_to_log(options.setup), _LONGEST_LOG)

    def at(self, cell: float) -> GameLayout | None:
        """The best plan for squares of this size, or None if they do not fit."""
        return max(self._plans(cell), key=self._merit, default=None)

    def smaller_than(self, cell: float) -> Iterator[GameLayout]:
        """The best plan for each size that fits, largest first."""
        for steps in range(ceil(cell / _CELL_STEP) - 1, int(SMALLEST_CELL / _CELL_STEP) - 1, -1):
            if plan := self.at(steps * _CELL_STEP):
                yield plan

    def best(self, usual_cell: float) -> GameLayout | None:
        """With the usual squares if they fit, or else with the largest that leave room to log a game."""
        usual = self.at(usual_cell)
        if usual and self._long_enough(usual):
            return usual
        plans = [*filter(None, [usual]), *self.smaller_than(usual_cell)]
        enough = [plan for plan in plans if self._long_enough(plan)]
        roomy = [plan for plan in enough if plan.log.counting and plan.cell >= _SMALLEST_ROOMY_CELL]
        return next(iter(roomy or enough or plans), None)

    def _long_enough(self, plan: GameLayout) -> bool:
        return plan.log.turns >= self.wanted_turns

    def _merit(self, plan: GameLayout) -> tuple[int, ...]:
        return min(plan.log.turns, self.wanted_turns), plan.log.counting, plan.coordinates, bool(plan.note)

    def _layouts(self) -> list[tuple[Paper, int, int]]:
        """The paper, and the games across and down it."""
        paper = self.paper
        return {
            "1": [(paper, 1, 1), (paper.landscape, 1, 1)],
            "2": [(paper.landscape, 2, 1), (paper.portrait, 1, 2)],
            "4": [(paper, 2, 2)],
        }[self.options.per_page]

    def _plans(self, cell: float) -> Iterator[GameLayout]:
        width = self.options.columns * cell
        area = Box(-width / 2, 0, width, self.options.rows * cell)
        for paper, across, down in self._layouts():
            step_x = (paper.width - 2 * MARGIN + _BETWEEN_GAMES) / across
            step_y = (paper.height - HEADER - FOOTER + _BETWEEN_GAMES) / down
            reach = (step_x - _BETWEEN_GAMES) / 2
            half = Box(-reach, 0, 2 * reach, (step_y - _BETWEEN_GAMES) / 2)
            centres = [
                (MARGIN + reach + column * step_x, HEADER + half.height + row * step_y)
                for row, column in product(range(down), range(across))
            ]
            for coordinates, upright in product((True, False), repeat=2):
                foot = self._foot(half, area, coordinates, upright)
                edge = self._edge(coordinates)
                if foot.bottom > half.bottom + SLACK or area.right + edge > half.right + SLACK:
                    continue
                for log, note in self._logs(half, area, foot, edge, upright):
                    if log.turns > 0:
                        yield GameLayout(paper, centres, cell, area, foot, coordinates, log, note)

    def _edge(self, coordinates: bool) -> float:
        """On the area's left, where the rows' numbers are."""
        if not coordinates:
            return CLEAR
        return self.pen.width(str(2 * self.options.rows), self.pen.scale.small) + CLEAR + 1

    def _foot(self, half: Box, area: Box, coordinates: bool, upright: bool) -> Box:
        least = _NARROWEST_FOOT if upright else _ONE_LINE_FOOT
        width = min(half.width, max(area.width, least))
        lines = [coordinates, width < _ONE_LINE_FOOT].count(True)
        height = 1 + lines * self.pen.scale.small * LEADING + NAME_HEIGHT
        return Box(-width / 2, area.bottom, width, height)

    def _logs(self, half: Box, area: Box, foot: Box, edge: float, upright: bool) -> Iterator[tuple[Log, Box | None]]:
        """Each log that might do, with the room that it leaves for the note."""
        arrangements: list[tuple[tuple[Box, ...], Box | None]] = []
        if upright:
            height = half.height - CLEAR
            left = Box(half.x, CLEAR, min(area.x - edge, foot.x - CLEAR) - half.x, height)
            right = Box(foot.right + CLEAR, CLEAR, half.right - foot.right - CLEAR, height)
            arrangements += [((right,), self._note_room(left)), ((left, right), None)]
        else:
            top = foot.bottom + CLEAR
            left = Box(half.x, CLEAR, area.x - edge - half.x, area.height - CLEAR)
            arrangements.append(((Box(half.x, top, half.width, half.bottom - top),), self._note_room(left)))
        for (rooms, note), counting in product(arrangements, (True, False)):
            yield Log(rooms, upright, counting, self.pen.scale.box), note

    def _note_room(self, left: Box) -> Box | None:
        narrowest, widest = _NOTE_WIDTHS
        width = min(left.width - 1, widest)
        if width < narrowest:
            return None
        note = side_note(self.pen, self.options, width)
        if note is None or note.height > left.height - CLEAR:
            return None
        return Box(left.right - 1 - width, left.y + CLEAR, width, note.height)
