"""A race refereed from its throws alone, for players who keep their free cells in one piece."""

from generator.games.capture.referee import Ending, Turn, race_ending
from generator.games.capture.rules import Call, Setup


class Race:
    def __init__(self, setup: Setup, starter: int = 0) -> None:
        self.setup, self.player = setup, starter
        self.free = [setup.cells, setup.cells]
        self.ending: Ending | None = None

    def play(self, throw: int, fitted: bool = True) -> Turn:
        """`fitted` is false when the players saw that the block had no room, which numbers alone cannot show."""
        player, self.player = self.player, 1 - self.player
        if self.ending or throw not in self.setup.throws:
            return Turn(player, throw, None, "game-over" if self.ending else "impossible-roll")
        room = self.free[1 - player] if fitted and self.setup.mode == "overshoot-if-room" else 0
        call: Call = self.setup.call(self.free[player], throw, room)
        if call in ("drawn", "filled"):
            if fitted:
                self.free[player] = max(0, self.free[player] - throw)
            else:
                call = "no-room"
        self.ending = race_ending(self.setup, player, call)
        return Turn(player, throw, call)

    @property
    def cell_counts(self) -> tuple[int, int]:
        return self.setup.cells - self.free[0], self.setup.cells - self.free[1]
