"""A race refereed from its throws alone, for players who keep their free cells in one piece."""

from generator.games.capture.referee import DEADLOCK, DRAWING, Ending, Turn, race_ending
from generator.games.capture.rules import Call, Setup


def race_call(setup: Setup, free: int, throw: int, opposite: int) -> Call:
    """`opposite` is how many of the other player's free cells the block can reach."""
    return setup.call(free, throw, opposite if setup.mode == "overshoot-if-room" else 0)


class Race:
    def __init__(self, setup: Setup, starter: int = 0) -> None:
        self.setup = setup
        self.player = starter
        self.free = [setup.cells, setup.cells]
        self.ending: Ending | None = None

    def call(self, player: int, throw: int, fitted: bool = True, can_cross: bool = True) -> Call:
        call = race_call(self.setup, self.free[player], throw, self.free[1 - player] if can_cross else 0)
        return "no-room" if call in DRAWING and not fitted else call

    def play(self, throw: int, fitted: bool = True, can_cross: bool = True) -> Turn:
        """Numbers cannot show whether the block `fitted`, or whether one `can_cross` the line: the players say."""
        player = self.player
        self.player = 1 - player
        if self.ending or throw not in self.setup.throws:
            return Turn(player, throw, None, "game-over" if self.ending else "impossible-roll")
        call = self.call(player, throw, fitted, can_cross)
        self.ending = race_ending(self.setup, player, call)
        if call in DRAWING:
            self.free[player] = max(0, self.free[player] - throw)
        elif throw and not self.ending and self._deadlocked():
            self.ending = DEADLOCK
        return Turn(player, throw, call)

    def _deadlocked(self) -> bool:
        calls = (self.call(player, throw) for player in (0, 1) for throw in self.setup.throws)
        return not any(call in DRAWING or self.setup.loses(call) for call in calls)

    @property
    def cell_counts(self) -> tuple[int, int]:
        return self.setup.cells - self.free[0], self.setup.cells - self.free[1]
