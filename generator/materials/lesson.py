"""What a material is given, and what it gives back."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from generator.chance import code
from generator.config.pupils import Pupil
from generator.config.reader import Reader
from generator.config.settings import Config, MaterialOptions
from generator.document import Checker, Item, Page, Paper
from generator.errors import problem
from generator.fonts import Fonts
from generator.layout.blocks import Block
from generator.layout.frame import Frame
from generator.layout.pen import Pen
from generator.theme import rod_sets
from generator.wording import Wording, printed

Progress = Callable[[str, int, int], None]
"""Told the stage, how much of it is done, and of how much."""


class Copy(NamedTuple):
    """One copy of a material, and whom it is for."""

    id: str
    """Printed on the sheet. It and `identity` depend on who the pupil is, never on their place in the list."""
    identity: tuple[object, ...]
    members: tuple[Pupil, ...] = ()
    owner: int | None = None
    """The pupil's place in the class list, if the copy is one pupil's own."""

    @property
    def names(self) -> str:
        return ", ".join(pupil.name for pupil in self.members if pupil.name)


class Sheet(NamedTuple):
    copy: Copy
    pages: Sequence[Page]
    facts: Mapping[str, object] = {}
    """Its fields in the JSON."""
    key: Sequence[Block] = ()
    """Its answers, as rows that are as wide as a page's content."""


class Product(NamedTuple):
    heading: str
    sheets: Sequence[Sheet]
    checker: Checker | None = None


class Lesson:
    """One config on its way to paper."""

    def __init__(self, config: Config, reader: Reader, progress: Progress | None = None) -> None:
        self.config = config
        self.progress = progress or (lambda stage, done, total: None)
        self.words = Wording(config.language, {**printed(config.language).phrases, **(config.wording or {})})
        self.fonts = Fonts(config.font)
        self.warn = reader.warn

    @cached_property
    def pen(self) -> Pen:
        return Pen(self.config.theme, self.words, self.fonts, rod_sets()[self.config.rod_colors])

    def materials(self, kind: str) -> list[Any]:
        """The options of every material of one kind."""
        return [material.options for material in self.config.materials if material.kind == kind]

    def material_identity(self, options: MaterialOptions) -> tuple[object, ...]:
        kind = next(material.kind for material in self.config.materials if material.options is options)
        return self.config.seed, kind, self.materials(kind).index(options)

    def count(self, options: MaterialOptions) -> int:
        return -(-len(self.config.pupils) // self._sharing(options)) if options.per else options.copies

    def _sharing(self, options: MaterialOptions) -> int:
        return {"pupil": 1, "pair": 2}.get(options.per or "", self.config.group_size)

    def copies(self, options: MaterialOptions, version: Callable[[Pupil], object] = lambda pupil: "") -> list[Copy]:
        """`version` is whatever else about a pupil changes their sheet; it also tells namesakes apart."""
        material, pupils, size = self.material_identity(options), self.config.pupils, self._sharing(options)
        if options.per and not pupils:
            raise problem("per-needs-pupils", options.at("per"), per=options.per)
        groups = (
            [pupils[start : start + size] for start in range(0, len(pupils), size)]
            if options.per
            else [()] * options.copies
        )
        seen: Counter[tuple[object, ...]] = Counter()
        copies = []
        for place, members in enumerate(groups):
            who = (members[0].name, version(members[0])) if options.per == "pupil" and members[0].name else ()
            seen[who] += 1
            identity = (*material, *who, seen[who])
            copies.append(Copy(code(*identity), identity, members, place if options.per == "pupil" else None))
        return copies

    def frame(
        self, options: MaterialOptions, title: str | None, game: str = "", paper: Paper | None = None, **rest: Any
    ) -> Frame:
        """`title` is the usual heading, which the material's own replaces."""
        rest.setdefault("named", self.has_names(options))
        return Frame(self.pen, paper or self.config.paper, options.title or title, kicker=self.kicker(game), **rest)

    def kicker(self, game: str = "") -> str:
        """The line above a page's title: the config's title, or else the game's name."""
        return self.config.title or (self.words(f"game.{game}") if game else "")

    def has_names(self, options: MaterialOptions) -> bool:
        return bool(options.per) and any(pupil.name for pupil in self.config.pupils)

    def alike(
        self,
        options: MaterialOptions,
        frame: Frame,
        bodies: Sequence[Iterable[Item]],
        *,
        with_id: bool = True,
        card: bool = False,
        blank_back: bool = False,
    ) -> list[Sheet]:
        """A sheet for each copy, all with the same pages."""
        sheets = []
        for copy in self.copies(options):
            pages = (frame.page(body, copy.id * with_id, copy.names, caption(copy)) for body in bodies)
            sheets.append(Sheet(copy, [page._replace(card=card, blank_back=card or blank_back) for page in pages]))
        return sheets


def caption(copy: Copy) -> str:
    return "names" if len(copy.members) > 1 else "name"


class Kind(NamedTuple):
    options: type[MaterialOptions]
    """Its docstring is the kind's summary in `list`, `make --help` and the reference."""
    build: Callable[[Any, Lesson], Product]
    usual_per: str = "pupil"
    """What `make KIND --pupils …` prints one for."""
    starter: Mapping[str, str] = {}
    """What `make KIND` uses for a key that a config has to give."""
