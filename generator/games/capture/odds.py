"""The starter's chance and the game's length: exact in a race of numbers, simulated where play matters."""

from collections import Counter, defaultdict
from collections.abc import Callable
from math import sqrt
from typing import NamedTuple

from generator import limits
from generator.chance import Chance
from generator.games.capture.rules import RACE_MODES, TERRITORY_MODES, Setup
from generator.games.capture.simulation import play_out

_NEGLIGIBLE = 1e-15
_USUAL_WORK = 100_000  # turns: 3,000 games on the default sheet
_FEWEST_GAMES = 30
_MOST_GAMES = 4000
_Z_95 = 1.96
_GAMES_BETWEEN_REPORTS = 20


class Odds(NamedTuple):
    starter_wins: float
    tie: float
    lengths: dict[int, float]
    """The chance of each length of game, in turns of both players together."""
    games: int = 0
    """How many games were simulated; 0 when the chances are exact."""
    strategy: str = ""

    @property
    def margin(self) -> float:
        """Half the width of the 95 % confidence interval of `starter_wins`."""
        if not self.games:
            return 0.0
        variance = max(self.starter_wins * (1 - self.starter_wins), 1 / self.games)
        return _Z_95 * sqrt(variance / self.games)

    @property
    def mean_turns(self) -> float:
        return sum(turns * chance for turns, chance in self.lengths.items())

    def turns_within(self, share: float) -> int:
        """This share of games is over after this many turns."""
        for turns, chance in sorted(self.lengths.items()):
            share -= chance
            if share <= 1e-12:
                return turns
        return max(self.lengths)


def capture_odds(setup: Setup, seed: object, progress: Callable[[int, int], None] | None = None) -> Odds:
    """A simulation tells `progress` how many games it has played, and of how many. It may raise to stop."""
    return _race(setup) if setup.mode in RACE_MODES else _simulated(setup, seed, progress)


def _race(setup: Setup) -> Odds:
    """The two players run the same race and never meet, so one player's course settles both."""
    moves: dict[int, list[tuple[int | str, float]]] = {}
    for free in range(1, setup.cells + 1):
        leads_to: Counter[int | str] = Counter()
        for throw, count in setup.throws.items():
            call = setup.call(free, throw)
            ends = "won" if call == "filled" else "lost" if setup.loses(call) else None
            leads_to[ends or (free - throw if call == "drawn" else free)] += count
        moves[free] = [(to, count / setup.ways) for to, count in leads_to.items()]

    racing = {setup.cells: 1.0}  # the chance of each number of free cells
    going = 1.0  # the chance that one player's race is not yet over
    starter_wins = 0.0
    lengths: dict[int, float] = {}
    while going * going > _NEGLIGIBLE:
        after: dict[int | str, float] = defaultdict(float)
        for free, chance in racing.items():
            for to, share in moves[free]:
                after[to] += chance * share
        won = after["won"]
        lost = after["lost"]
        racing = {free: chance for free, chance in after.items() if isinstance(free, int) and chance > _NEGLIGIBLE**1.3}
        before = going
        going = sum(racing.values())
        starter_wins += won * before + lost * going
        lengths |= {len(lengths) + 1: (won + lost) * before, len(lengths) + 2: (won + lost) * going}
    return Odds(starter_wins, 0.0, lengths)


def _simulated(setup: Setup, seed: object, progress: Callable[[int, int], None] | None) -> Odds:
    mean_throw = sum(throw * ways for throw, ways in setup.throws.items()) / setup.ways
    work = 2 * setup.cells / mean_throw * (1 + setup.cells / 600)  # a turn takes longer on a large sheet
    limits.SIMULATED_TURNS.check(work * _FEWEST_GAMES)
    games = max(_FEWEST_GAMES, min(_MOST_GAMES, int(_USUAL_WORK / work)))
    chance = Chance(seed, "capture")
    played = []
    for game in range(games):
        if progress and game % _GAMES_BETWEEN_REPORTS == 0:
            progress(game, games)
        played.append(play_out(setup, chance))
    winners = Counter(winner for winner, _ in played)
    lengths = Counter(turns for _, turns in played)
    shares = {turns: count / games for turns, count in sorted(lengths.items())}
    strategy = "advance" if setup.mode in TERRITORY_MODES else "row-by-row"
    return Odds(winners[0] / games, winners[None] / games, shares, games, strategy)
