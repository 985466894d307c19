"""What a type of task has to provide. Dealing gives plain data, which any pen can then draw."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import repeat
from typing import Any, ClassVar, NamedTuple, Self

from generator.layout.blocks import Block
from generator.materials.worksheet.desk import Desk
from generator.materials.worksheet.source import Source


class Question(NamedTuple):
    prompt: str
    picture: Block
    answer_space: Block | None = None
    note: str = ""
    """A rule to bear in mind, in smaller type under the prompt."""
    more_pictures: tuple[Block, ...] = ()
    """Go under the first. A task that is too high for a page is parted between them."""


class Solution(NamedTuple):
    answer: str
    working: str = ""
    picture: Block | None = None
    brief: str = ""
    """What a worked example says beside the picture, if that is more than the answer."""


class Task(ABC):
    """One dealt task. It holds no word, pen or paper size."""

    game: ClassVar[str] = ""
    """The game that it is about, if any."""
    usual_grade: ClassVar[int] = 4
    """Whose numbers it takes when the config names no grade."""
    first_grade: ClassVar[int] = 1
    has_ungraded: ClassVar[bool] = False
    """Without a grade it is dealt by a method that may never change, because reprints depend on it."""
    scored: ClassVar[bool] = False
    """The pupil needs the rules for points."""
    is_choice: ClassVar[bool] = False
    """The answer is one of a few that are offered."""
    rod_colors: ClassVar[int] = 0
    """How many colours of rod it may show: none, the game's five, or all ten."""
    takes_own_figures: ClassVar[bool] = False
    always_true_size: ClassVar[bool] = False
    least_height: ClassVar[float] = 30
    """Of its box on a worksheet, in millimetres."""

    @classmethod
    def cases(cls, source: Source) -> Iterator[Any]:
        """What a sheet's tasks of this type are to be like, in turn. A case holds however many tries it takes."""
        return repeat(None)

    @classmethod
    def last_resort(cls, case: Any) -> Any:
        """Another case to try if the teacher's figures or dice cannot give this one."""
        return None

    @classmethod
    @abstractmethod
    def deal(cls, source: Source, case: Any) -> Self:
        """One try, which may raise `Miss`."""

    @abstractmethod
    def facts(self) -> dict[str, object]:
        """Its fields in the JSON, `answer` among them."""

    @abstractmethod
    def asks(self) -> set[object]:
        """What the pupil is to find out. No other task on the sheet may ask it, or show it."""

    def shows(self) -> set[object]:
        return set()

    def size(self) -> int:
        """Orders the cards of one type and level in a deck."""
        return 0

    def is_wide(self, desk: Desk) -> bool:
        """Whether it needs a row of its own on a worksheet. The desk is as wide as half of one."""
        return False

    @abstractmethod
    def question(self, desk: Desk) -> Question: ...

    @abstractmethod
    def solution(self, desk: Desk) -> Solution: ...
