"""What two players agree on before a game, and what a throw then means for the one who threw it."""

from collections import Counter
from functools import lru_cache
from itertools import product
from math import prod
from typing import Literal, NamedTuple

EXACT_MODES = ("exact-skip", "exact-lose", "exact-stranded")
RACE_MODES = (*EXACT_MODES, "overshoot")
TERRITORY_MODES = ("territory", "territory-chain")
MODES = (*RACE_MODES, "overshoot-if-room", *TERRITORY_MODES)
MODE_CODES = dict(zip(MODES, ("1a", "1b", "1c", "2a", "2b", "3a", "3b"), strict=True))
"""Short names for the modes, printed on the sheets and typed into the checker."""

USUAL_MODE = "exact-stranded"
ORDINARY_DIE = (1, 2, 3, 4, 5, 6)
MOST_ON_A_FACE = 24  # the largest spinner, numbered from 1
LONGEST_SIDE = 60

Faces = tuple[tuple[int, ...], ...]
Call = Literal["zero", "drawn", "filled", "too-big", "stranding", "no-room"]


class Setup(NamedTuple):
    columns: int = 10
    rows: int = 10
    """Of each player's area."""
    mode: str = USUAL_MODE
    dice: Faces = (ORDINARY_DIE, ORDINARY_DIE)
    exact_rule: str = USUAL_MODE
    """What holds in `overshoot-if-room` when there is no room."""

    @property
    def cells(self) -> int:
        return self.columns * self.rows

    @property
    def throws(self) -> dict[int, int]:
        """Each sum of the dice, and in how many ways it comes."""
        return _throws(self.dice)

    @property
    def ways(self) -> int:
        """How many equally likely pairs of faces there are: 36 for two cubes."""
        return prod(map(len, self.dice))

    def can_fill(self, cells: int, room: int = 0) -> bool:
        """Whether some run of throws fills these cells, going at most `room` cells past them."""
        wanted = (2 << room) - 1  # a bit for each total from `cells` to `cells + room`
        return bool((_run_totals(self.dice) >> cells) & wanted)

    def call(self, free: int, throw: int, room: int = 0) -> Call:
        """What a throw does in a race. `room` is how far the block may go into the opponent's area."""
        if self.mode == "overshoot":
            room = max(self.throws)
        if throw == 0:
            return "zero"
        if throw >= free:
            return "filled" if throw <= free + room else "too-big"
        return "drawn" if self.can_fill(free - throw, room) else "stranding"

    def loses(self, call: Call) -> bool:
        """Whether a miss loses the game, and not just the turn."""
        rule = self.exact_rule if self.mode == "overshoot-if-room" else self.mode
        return call in {"exact-lose": ("too-big", "stranding"), "exact-stranded": ("stranding",)}.get(rule, ())

    def nearest_playable(self) -> "Setup | None":
        """The nearest size that these dice can fill exactly."""
        sides = range(1, LONGEST_SIDE + 1)
        sizes = (self._replace(columns=columns, rows=rows) for columns, rows in product(sides, sides))
        return min(
            (size for size in sizes if size.can_fill(size.cells)),
            key=lambda size: (
                abs(size.columns - self.columns) + abs(size.rows - self.rows),
                abs(size.cells - self.cells),
            ),
            default=None,
        )


@lru_cache(maxsize=64)
def _throws(dice: Faces) -> dict[int, int]:
    return dict(sorted(Counter(map(sum, product(*dice))).items()))


@lru_cache(maxsize=64)
def _run_totals(dice: Faces) -> int:
    """Bit n is set if some run of throws adds up to n."""
    totals = 1
    most = 2 * LONGEST_SIDE * LONGEST_SIDE
    up_to_most = (2 << most) - 1
    for throw in filter(None, _throws(dice)):
        # Adding the throw once, twice, four times and so on allows any number of it.
        while throw <= most:
            totals |= (totals << throw) & up_to_most
            throw *= 2
    return totals
