"""Referees one game of grid capture, in any of its modes."""

from collections.abc import Collection
from copy import copy
from typing import NamedTuple

from generator.games.capture.field import Playfield
from generator.games.capture.rules import TERRITORY_MODES, Call, Setup
from generator.geometry.polyomino import Cell


class Ending(NamedTuple):
    winner: int | None
    """0 or 1, or None for a tie."""
    why: str


class Turn(NamedTuple):
    player: int
    throw: int
    call: Call | None
    """None when the turn has a fault, and so did not count."""
    fault: str = ""


DRAWING: tuple[Call, ...] = ("drawn", "filled")
"""The calls for which a block is drawn."""
DEADLOCK = Ending(None, "deadlock")


class Passes:
    """Territory ends when both players have passed since the last block. A throw of 0 is no pass."""

    def __init__(self) -> None:
        self._stuck: set[int] = set()

    def note(self, player: int, call: Call) -> None:
        if call == "drawn":
            self._stuck.clear()
        elif call == "no-room":
            self._stuck.add(player)

    @property
    def both(self) -> bool:
        return self._stuck == {0, 1}


def territory_ending(cells: tuple[int, int], crossed_first: int | None) -> Ending:
    if cells[0] != cells[1]:
        return Ending(cells.index(max(cells)), "most-cells")
    return Ending(crossed_first, "tie" if crossed_first is None else "crossed-first")


def race_ending(setup: Setup, player: int, call: Call) -> Ending | None:
    if call == "filled":
        return Ending(player, "filled")
    return Ending(1 - player, call) if setup.loses(call) else None


class Game:
    def __init__(self, setup: Setup, starter: int = 0) -> None:
        self.setup = setup
        self.field = Playfield(setup.columns, setup.rows)
        self.territory = setup.mode in TERRITORY_MODES
        self.player = starter
        self.taken = [0, 0]
        self.passes = Passes()
        self.crossed_first: int | None = None
        self.ending: Ending | None = None

    @property
    def free(self) -> int:
        return self.field.everything & ~(self.taken[0] | self.taken[1])

    @property
    def own_free(self) -> int:
        return self.free & self.field.areas[self.player]

    @property
    def open_cells(self) -> int:
        """Where the player in turn may draw a block that does not end a race."""
        return self.free if self.territory else self.own_free

    @property
    def anchors(self) -> int:
        """A block must cover one of these cells, or it is loose."""
        touching = self.field.beside if self.setup.mode == "territory-chain" else self.field.around
        return self.field.homes[self.player] | touching(self.taken[self.player])

    def call(self, throw: int) -> Call:
        """What this throw lets the player in turn do. `drawn` and `filled` mean that a legal block exists."""
        call: Call = "drawn" if throw else "zero"
        if throw and not self.territory:
            call = self._race_call(throw)
        if call == "drawn":
            anchors = self.anchors
            if not any(piece & anchors and piece.bit_count() >= throw for piece in self.field.pieces(self.open_cells)):
                return "no-room"
        return call

    def _race_call(self, throw: int) -> Call:
        mode = self.setup.mode
        own = self.own_free
        free = own.bit_count()
        room = 0
        if mode == "overshoot-if-room":
            room = self.field.spread(own, self.free).bit_count() - free
        call = self.setup.call(free, throw, room)
        if call != "filled" or len(pieces := list(self.field.pieces(own))) == 1:
            return call
        # The free cells lie in pieces, and one block covers them only by way of the opponent's area.
        joined = self.field.spread(pieces[0], self.free).bit_count() >= throw
        if joined and self.field.cells_to_join(pieces, self.free ^ own, throw - free) is not None:
            return "filled"
        return "too-big" if throw > free and mode != "overshoot" else "no-room"

    def block_fault(self, throw: int, cells: Collection[Cell]) -> str:
        """Why this block is not legal for the player in turn, or an empty string if it is."""
        if not all(map(self.field.holds, cells)):
            return "off-the-sheet"
        block = self.field.mask(cells)
        own = self.own_free
        call = self.call(throw)
        finishes = call == "filled" and block & own == own
        # In plain overshoot the winning block needs no room, so its own part is enough.
        if block.bit_count() != throw and not (finishes and block == own):
            return "wrong-size"
        if block & ~self.free:
            return "cell-taken"
        if len(list(self.field.pieces(block))) > 1:
            return "block-in-pieces"
        if not block & self.anchors:
            return "loose-block"
        if call in ("too-big", "stranding"):
            return "miss-drawn"
        if block & ~self.open_cells and not finishes:
            return "crosses-the-line"
        if block.bit_count() != throw and self.setup.mode != "overshoot":
            return "wrong-size"
        return ""

    def play(self, throw: int, cells: Collection[Cell] = ()) -> Turn:
        """Takes the next turn. No cells is a pass. A turn with a fault changes nothing but who plays next."""
        player = self.player
        call = None
        if self.ending:
            fault = "game-over"
        elif throw not in self.setup.throws:
            fault = "impossible-roll"
        elif cells:
            fault = self.block_fault(throw, cells)
        else:
            fault = "wrong-pass" if self.call(throw) == "drawn" else ""
        if fault:
            self.player = 1 - player
        else:
            call = self.call(throw)
            self.advance(call, self.field.mask(cells))
        return Turn(player, throw, call, fault)

    def advance(self, call: Call, block: int) -> None:
        """Carries out a turn that is known to be legal."""
        player = self.player
        self.taken[player] |= block
        if self.crossed_first is None and block & self.field.areas[1 - player]:
            self.crossed_first = player
        if not self.territory:
            self.ending = race_ending(self.setup, player, call)
        else:
            self.passes.note(player, call)
            if self.passes.both:
                self.ending = territory_ending(self.cell_counts, self.crossed_first)
        self.player = 1 - player
        if not (self.ending or self.territory or block or call == "zero") and self._deadlocked():
            self.ending = DEADLOCK

    def _deadlocked(self) -> bool:
        """Whether no throw can ever change a race again, as when each player has one lone cell left."""
        other = copy(self)
        other.player = 1 - self.player
        calls = (game.call(throw) for game in (self, other) for throw in self.setup.throws)
        return not any(call in DRAWING or self.setup.loses(call) for call in calls)

    @property
    def cell_counts(self) -> tuple[int, int]:
        return self.taken[0].bit_count(), self.taken[1].bit_count()
