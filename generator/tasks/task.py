"""What a type of task has to provide. Dealing gives plain data, which any pen can then draw."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import Any, ClassVar, NamedTuple, Self

from generator.games.packing.rods import LENGTHS
from generator.geometry.polyomino import Shape
from generator.layout.blocks import Block
from generator.tasks.desk import Desk
from generator.tasks.given import Given
from generator.tasks.source import Source

GAME_COLORS = len(LENGTHS)
"""Of the rods that the packing game's dice give."""


class Question(NamedTuple):
    prompt: str
    picture: Block
    answer_space: Block | None = None
    note: str = ""
    """A rule to bear in mind, in smaller type under the prompt."""
    more_pictures: tuple[Block, ...] = ()
    """Go under the first. A task that is too high for a page is parted between them."""
    spare_line: Block | None = None
    """One more line for working. A box that has height to spare repeats it above the answer space."""

    @property
    def parts(self) -> list[Block]:
        """All that goes under the words, from the top down."""
        return [part for part in (self.picture, *self.more_pictures, self.answer_space) if part]


class Solution(NamedTuple):
    answer: str
    """It leads with what was asked."""
    working: str = ""
    picture: Block | None = None


class RodsToLay(NamedTuple):
    shape: Shape
    lengths: list[int]
    is_pile: bool = False
    """There are any number of the one length, since how many it takes is the question."""


class Task(ABC):
    """One dealt task. It holds no word, pen or paper size."""

    given: ClassVar[type[Given]]
    """The keys of its entry."""
    grades: ClassVar[tuple[int, ...]]
    """Those in which it is usual."""
    usual_grade: ClassVar[int]
    """Whose numbers it takes when the config names no grade."""
    first_grade: ClassVar[int] = 1
    """In an earlier grade it is printed with a warning."""
    game: ClassVar[str] = ""
    """The game that it is about, if any."""
    scored: ClassVar[bool] = False
    """The pupil needs the rules for points."""
    is_choice: ClassVar[bool] = False
    """The answer is one of a few that are offered."""
    is_short: ClassVar[bool] = False
    """It has `item`, so that many fit under one prompt."""
    has_example: ClassVar[bool] = True
    example_shares: ClassVar[tuple[str, ...]] = ()
    """Keys, each with one plain value, in which its example is like the task that it stands beside."""
    rod_colors: ClassVar[int] = 0
    """How many colours of rod it may show: none, the game's five, or all ten."""
    takes_own_figures: ClassVar[bool] = False
    always_true_size: ClassVar[bool] = False
    least_height: ClassVar[float] = 30
    """Of its box on a worksheet, in millimetres."""

    @classmethod
    def draw_case(cls, source: Source) -> Any:
        """What the task is to be like, such as a yes or a no. As `source.case`, it holds for all the tries."""
        return None

    @classmethod
    def last_resort(cls, case: Any) -> Any:
        """Another case to try if what is given, or the teacher's figures or dice, cannot give this one."""
        return None

    @classmethod
    @abstractmethod
    def deal(cls, source: Source, given: Any) -> Self:
        """One try, which may raise `Miss`. It keeps what is given, and deals the rest."""

    @abstractmethod
    def facts(self) -> dict[str, object]:
        """Its fields in the JSON, `answer` among them. Typed back as an entry, they give this very task."""

    def gist(self) -> Hashable:
        """Two tasks of a type that have the same gist are the same task to a pupil, so one is a repeat."""
        return str(self.facts())

    def method(self) -> Hashable:
        """Where the tasks of a type ask for different things, an example is one with the same method."""
        return None

    def size(self) -> int:
        """Orders the cards of one type and level in a deck, and picks a small task as an example."""
        return 0

    def is_true_size(self) -> bool:
        """Whether it is so in every grade. Its page then has the scale check."""
        return self.always_true_size

    def rods_to_lay(self) -> RodsToLay | None:
        """If it has a figure to be packed or covered. At the whiteboard the rods can then be moved."""
        return None

    def is_wide(self, desk: Desk) -> bool:
        """Whether it needs a row of its own on a worksheet. The desk is as wide as half of one."""
        return False

    @abstractmethod
    def question(self, desk: Desk) -> Question:
        """On a desk that is `solved` it has its answers in their places, for an example or a checking station."""

    @abstractmethod
    def solution(self, desk: Desk) -> Solution:
        """For a key and the back of a card."""

    def short_answer(self, desk: Desk) -> str:
        """A few letters for the table that a class is marked from. For a drawing it says what to check."""
        return str(self.facts()["answer"])

    def item(self, desk: Desk, stage: str) -> Block:
        """A short task with its room to answer and no prompt, at one of `given.STAGES`."""
        raise NotImplementedError

    def drill_prompt(self, desk: Desk) -> str:
        """Stands over all the items of a short type, so it names none of their numbers."""
        return desk.say(f"{self.given.type_name()}.drill")

    def bare_prompt(self, desk: Desk) -> str:
        """Over items that are numbers alone. A type whose `drill` phrase speaks of a picture has a `bare` one too."""
        key = f"{self.given.type_name()}.bare"
        return desk.say(key) if desk.pen.words.has(f"task.{key}") else self.drill_prompt(desk)
