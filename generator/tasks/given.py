"""An entry of `tasks`: what the teacher has said about one task. The rest is dealt."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import ClassVar

from generator import limits
from generator.config.fields import LEVEL, Choice, Flag, Integer, TextField
from generator.config.options import Option, Options, option
from generator.tasks.fields import AnyValue, as_json
from generator.tasks.grades import GRADES
from generator.text.errors import RodprintError, problem

STAGES = RODS, PICTURES, NUMBERS = ("rods", "pictures", "numbers")
"""How a short task is shown: with rods, with a small picture, or with bare numbers."""
MOST_ITEMS = 60
MOST_VARIANTS = 9999
RUNGS = 6
"""A deck rises through two levels or three, so the level is the same all through each sixth of it."""


class Given(Options):
    """Each type has a subclass, named as `BondGiven` is for `bond`, with an option for each field of its JSON."""

    may_be_none: ClassVar[tuple[str, ...]] = ()
    """Keys for which `null` means that the task has no such thing, and not that it is to be dealt."""
    worked_out: ClassVar[tuple[str, ...]] = ()
    """Fields of the JSON, beside `answer`, that follow from the others. They are passed over when typed back."""

    steering: ClassVar[tuple[str, ...]] = ()
    """Keys that only narrow the dealing or choose the look. A task is whole without them."""

    level: str | None = option(LEVEL, None)
    variant: int | None = option(Integer(1, MOST_VARIANTS), None)
    items: int | None = option(Integer(1, MOST_ITEMS), None)
    show: str | None = option(Choice(STAGES, "stage"), None)
    only_grade: int | None = option(Integer(1, len(GRADES)), None)
    rung: int | None = option(Integer(1, RUNGS), None)
    extra: bool = option(Flag(), False)
    prompt: str = option(TextField(limits.INSTRUCTIONS), "")
    answer: str = option(AnyValue(), "")
    listed: tuple["Given", ...] = ()
    """The items, if `items` gave them one by one."""

    @classmethod
    @cache
    def type_name(cls) -> str:
        return super().section().removesuffix("-given")

    @classmethod
    def section(cls) -> str:
        return "task-entry" if cls is Given else f"task.{cls.type_name()}"

    @classmethod
    def own_options(cls) -> Sequence[Option]:
        """Those that make the task what it is."""
        return cls.declared()[len(Given.declared()) :]

    @cached_property
    def values(self) -> Mapping[str, object]:
        """What was given of the task itself, as its JSON has it."""
        found = {each.key: as_json(getattr(self, each.attribute)) for each in self.own_options()}
        return {key: value for key, value in found.items() if value is not None or self.given(key)}

    def is_whole(self) -> bool:
        """Whether nothing is left to deal, so that every pupil gets the same task."""
        return self._is_all_given

    @cached_property
    def _is_all_given(self) -> bool:
        needed = {each.key for each in self.own_options()}.difference(self.steering)
        return bool(self.values) and needed <= self.values.keys()

    def is_kept_by(self, facts: Mapping[str, object]) -> bool:
        return all(facts[key] == value for key, value in self.values.items())

    def check(self) -> None:
        """Raises `cannot` for values that no task can have. It is called as the config is read."""

    def check_choice(self, key: str, actual: object) -> None:
        """Refuses a steering key that the task's own numbers have settled otherwise."""
        if self.values.get(key, actual) != actual:
            raise problem("choice-settled", self.at(key))

    def cannot(self, reason: str, key: str, /, **details: object) -> RodprintError:
        """`reason` is one of the `problems` in the type's phrases, and `key` the value to point at."""
        return problem(f"task.{self.type_name()}.{reason}", self.at(key), **details)
