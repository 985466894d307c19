"""What a task module is given and what it returns."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeVar

from generator.chance import Chance
from generator.games.capture.rules import Setup
from generator.games.packing.levels import FIGURE_LEVELS
from generator.games.packing.rods import STANDARD_DICE, PackingDice, Roll
from generator.games.packing.solver import Solver, solver
from generator.geometry.carving import carve
from generator.geometry.polyomino import Shape
from generator.layout.blocks import Block
from generator.materials.lesson import Lesson

T = TypeVar("T")
ByLevel = Mapping[str, T]
Band = tuple[int, int]

_STOCK = 10  # figures of each area and level; few enough that solving each once is quick
_LARGEST = 5, 7


class Miss(Exception):
    """This try gave no task. The dealer tries again."""


class Task(NamedTuple):
    facts: Mapping[str, object]
    """Its fields in the JSON, `answer` among them."""
    prompt: str
    picture: Block
    answer_space: Block | None
    answer: str
    """For the key, as are `working` and `solution`."""
    working: str = ""
    solution: Block | None = None
    asks: frozenset[object] = frozenset()
    """What the pupil is to find out. No other task on the sheet may ask it, or show it."""
    shows: frozenset[object] = frozenset()


class Source:
    """Figures, rolls and choices for one sheet."""

    def __init__(self, lesson: Lesson, identity: object, level: str, figures: Sequence[Shape], width: float) -> None:
        self.pen, self.words, self.seed, self.dice = (
            lesson.pen,
            lesson.words,
            lesson.config.seed,
            lesson.config.packing_dice,
        )
        self.level, self.figures = level, figures
        self.setup = next((sheet.setup for sheet in lesson.materials("capture-sheet")), Setup())
        self.width = width
        """Inside a card that goes right across the page."""
        self.chance = Chance(identity)
        self.strict = True
        """Turned off when the teacher's figures or dice cannot give a task at the level."""
        self.used: list[str] = []
        """The families of the figures on the sheet so far."""
        self.drawn: list[str] = []
        """Those of the task being tried."""
        self.rolls: set[Roll] = set()
        self.roll_drawn: Roll | None = None

    def require(self, condition: object) -> None:
        if not condition:
            raise Miss

    def within(self, measure: int, bands: ByLevel[Band]) -> None:
        """Requires the measure that defines the level."""
        low, high = bands[self.level]
        self.require(low <= measure <= high or not self.strict)

    def scaled(self, bands: ByLevel[Band]) -> Band:
        """The level's areas or volumes, made smaller for house dice that give fewer rods."""
        scale = min(1.0, _large_volume(self.dice) / _large_volume(STANDARD_DICE))
        low, high = bands[self.level] if self.strict else (bands["easy"][0] // 2, bands["hard"][1])
        return max(3, round(low * scale)), max(6, round(high * scale))

    def figure(self, areas: Band, any_own: bool = False) -> Shape:
        """One that is not on the sheet yet or, of the teacher's own, one that is on it least.

        With `any_own`, the areas bind only generated figures, because the level is measured by something else.
        """
        if self.figures:
            suited = [shape for shape in self.figures if shape.family not in self.drawn]
            self.require(
                suited := [
                    shape for shape in suited if areas[0] <= shape.area <= areas[1] or any_own or not self.strict
                ]
            )
            shape: Shape | None = min(
                (self.chance.pick(suited) for _ in range(3)), key=lambda each: self.used.count(each.family)
            )
        else:
            shape = _stock(self.seed, self.level, self.chance.between(*areas), self.chance.below(_STOCK))
        if not shape or shape.family in self.drawn or (shape.family in self.used and self.strict and not self.figures):
            raise Miss
        self.drawn.append(shape.family)
        return shape

    def roll(self, low: int, high: int) -> Roll:
        """One that the dice can give, with a volume in this range, and that is not on the sheet yet."""
        rolls = _rolls_by_volume(self.dice).get(self.chance.between(max(1, low), max(1, high)), [])
        self.require(rolls)
        self.roll_drawn = self.chance.pick(rolls)
        self.require(self.roll_drawn not in self.rolls or not self.strict)
        return self.roll_drawn

    def solver(self, shape: Shape) -> Solver:
        return solver(shape, self.dice.most.long)


@lru_cache(maxsize=8)
def _large_volume(dice: PackingDice) -> int:
    return dice.volume_at(0.9)


@lru_cache(maxsize=8)
def _rolls_by_volume(dice: PackingDice) -> dict[int, list[Roll]]:
    rolls: dict[int, list[Roll]] = {}
    for counts in product(*(sorted(set(faces)) for faces in dice.faces)):
        roll = Roll(*counts)
        rolls.setdefault(roll.volume, []).append(roll)
    return rolls


@lru_cache(maxsize=4096)
def _stock(seed: object, level: str, area: int, index: int) -> Shape | None:
    chance = Chance(seed, level, area, index)
    tries = (carve(chance, area, _LARGEST, FIGURE_LEVELS[level].roughness) for _ in range(6))
    return next(filter(None, tries), None)
