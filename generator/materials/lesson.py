"""What a material is given, and what it gives back."""

import dataclasses
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from generator.config.settings import Config, MaterialOptions
from generator.document import Item, Page, Paper
from generator.layout.blocks import Block, Box
from generator.layout.frame import Frame
from generator.layout.scale import scale_for
from generator.materials.copies import Copy, groups, make_copies
from generator.materials.deals import Deals
from generator.materials.typesetter import Typesetter
from generator.text.topics import topic_words

if TYPE_CHECKING:  # most jobs have no tasks, and need not load them
    from generator.tasks.exercise import Exercise

T = TypeVar("T")
Progress = Callable[[str, int, int], None]
"""Told the stage, how much of it is done, and of how much. It may raise to stop the work."""


def no_progress(stage: str, done: int, total: int) -> None:
    """For work that nobody watches."""


class ExerciseSpot(NamedTuple):
    """Where an exercise is printed, so that the studio can offer to change it there."""

    page: int
    box: Box
    exercise: int


class Marking(Protocol):
    """What a material adds to the key, beside each sheet's own answers."""

    def overview(self, copies: Sequence[Copy], frame: Frame) -> list[Block]:
        """The rows of a page that opens the key."""

    def solved(self, copies: Sequence[Copy]) -> list[Page]:
        """Pages that close it."""


class Sheet(NamedTuple):
    copy: Copy
    pages: Sequence[Page]
    facts: Mapping[str, object] = {}
    """Its fields in the JSON."""
    key: Callable[[], Sequence[Block]] | None = None
    """Lays out its answers with the teacher's pen, as rows that are as wide as a page's content."""
    marking: Marking | None = None
    halves: int = 0
    """If its pages are half the paper: how many times each is printed."""
    exercises: Sequence["Exercise"] = ()
    spots: Sequence[ExerciseSpot] = ()
    numbered: bool = True
    """Whether its pages are numbered as one whole, if there are several."""


class Product(NamedTuple):
    """A material that is ready to be laid out, one copy at a time."""

    heading: str
    sheet: Callable[[Copy], Sheet]
    least_pages: int = 1
    """That any one copy takes, so that too long a job is refused before the work."""


class Lesson(Typesetter):
    """One config on its way to paper, for readers of one language and one kind of support."""

    config: Config

    def __init__(
        self,
        config: Config,
        warn: Callable[..., None],
        progress: Progress | None = None,
        deals: Deals | None = None,
        teacher: "Lesson | None" = None,
    ) -> None:
        super().__init__(config, warn, teacher.fonts if teacher else None)
        self.progress = progress or no_progress
        self.deals = deals or Deals()
        self.teacher: Lesson = teacher or self
        """The config's language with no support. Keys are set with its pen, and dealing may depend on no other."""
        self._editions: dict[tuple[str, frozenset[str]], Lesson] = {}
        self._known: dict[Hashable, Any] = {}
        if teacher is None:
            self.support = ()

    def edition(self, language: str, support: Iterable[str]) -> "Lesson":
        """The same lesson for other readers."""
        teacher = self.teacher
        wanted = frozenset(support)
        own_language = language == teacher.config.language
        if own_language and not wanted:
            return teacher
        if (language, wanted) not in teacher._editions:
            # A teacher's own phrases are in the teacher's language.
            wording = teacher.config.wording if own_language else None
            config = dataclasses.replace(
                teacher.config, language=language, support=tuple(sorted(wanted)), wording=wording
            )
            teacher._editions[language, wanted] = Lesson(config, self.warn, self.progress, self.deals, teacher)
        return teacher._editions[language, wanted]

    def at_grade(self, grade: int | None) -> "Lesson":
        """The same edition in the type of another grade."""
        if grade is None or scale_for(grade, self.support) == scale_for(self.config.grade, self.support):
            return self

        def regraded() -> Lesson:
            lesson = Lesson(
                dataclasses.replace(self.config, grade=grade), self.warn, self.progress, self.deals, self.teacher
            )
            lesson.support = self.support
            return lesson

        return self.once((Lesson, grade), regraded)

    def title(self) -> str:
        """The config's own, or else its topic's in this edition's language."""
        config = self.config
        return config.title or (topic_words(config.language)(f"{config.topic}.title") if config.topic else "")

    def kicker(self, game: str = "") -> str:
        return self.title() or super().kicker(game)

    def once(self, key: Hashable, work: Callable[[], T]) -> T:
        """Work whose result holds for as long as this lesson does."""
        if key not in self._known:
            self._known[key] = work()
        known: T = self._known[key]
        return known

    def materials(self, name: str) -> list[Any]:
        """The options of every material of one kind."""
        return [material.options for material in self.config.materials if material.kind == name]

    def _kind_of(self, options: MaterialOptions) -> str:
        return next(material.kind for material in self.config.materials if material.options is options)

    def material_identity(self, options: MaterialOptions) -> tuple[object, ...]:
        name = self._kind_of(options)
        return self.config.seed, name, self.materials(name).index(options)

    def count(self, options: MaterialOptions) -> int:
        return len(groups(self.config, options))

    def copies(self, options: MaterialOptions) -> list[Copy]:
        """The same in every edition."""

        def make() -> list[Copy]:
            return make_copies(self.config, options, self.material_identity(options))

        return self.teacher.once((Copy, options), make)

    def frame(
        self, options: MaterialOptions, title: str | None, game: str = "", paper: Paper | None = None, **rest: Any
    ) -> Frame:
        """`title` is the usual heading, which the material's own replaces."""
        rest.setdefault("named", self.has_names(options))
        return Frame(self.pen, paper or self.config.paper, options.title or title, kicker=self.kicker(game), **rest)

    def has_names(self, options: MaterialOptions) -> bool:
        return bool(options.per) and any(pupil.name for pupil in self.config.pupils)


def alike(
    frame: Frame,
    bodies: Sequence[Iterable[Item]],
    *,
    with_id: bool = True,
    card: bool = False,
    blank_back: bool = False,
) -> Callable[[Copy], Sheet]:
    """For a material whose copies all have the same pages."""

    def sheet(copy: Copy) -> Sheet:
        pages = (frame.page(body, copy.id if with_id else "", copy.names, caption(copy)) for body in bodies)
        return Sheet(copy, [page._replace(card=card, blank_back=card or blank_back) for page in pages])

    return sheet


def caption(copy: Copy) -> str:
    return "names" if len(copy.members) > 1 else "name"


class Kind(NamedTuple):
    options: type[MaterialOptions]
    build: Callable[[Any, Lesson], Product]
    """Called once for each edition. It does only the work that all copies share."""
    usual_per: str = "pupil"
    """What `make KIND --pupils …` prints one for. It is empty if one copy serves the class."""
    starter: Mapping[str, str] = {}
    """What `make KIND` and the studio use for a key that a config has to give."""
    for_teacher: bool = False
    """It is printed in the config's language, whatever the pupils read."""
    is_needed: Callable[[Any, Lesson], bool] = lambda options, lesson: True
    """False if the lesson leaves it nothing to print. It then has no sheets."""
