"""Deals one task. It depends on its own order alone, unless the pupil has met it already."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator
from itertools import product
from typing import NamedTuple

from generator.tasks.catalogue import task_type
from generator.tasks.given import Given
from generator.tasks.source import Conditions, Leeway, Miss, Source
from generator.tasks.task import Task
from generator.text.errors import located, problem
from generator.text.wording import Values

_TRIES = 600
_TRIES_WITH_ONE_FIGURE = 60
_TRIES_FOR_EACH_FOUND = 12
_LEAST_REPEATS = 20
"""A type has run out after so many repeats, and `_TRIES_FOR_EACH_FOUND` for each different task among them."""
_TRIES_PAST_NEIGHBOURS = 12

Gist = tuple[str, Hashable]


class Order(NamedTuple):
    """One task that is wanted."""

    entry: Given
    level: str = "medium"
    grade: int | None = None
    variant: int = 1
    item: int = 0

    @property
    def key(self) -> tuple[object, ...]:
        """All of it that the task depends on, as plain data."""
        entry = self.entry
        return entry.type_name(), str(entry.values), self.level, self.grade, self.variant, self.item


class Dealt(NamedTuple):
    type: str
    level: str
    task: Task
    gist: Gist
    shortfall: str = ""
    """The code of a warning, if the teacher's figures or dice could not give what was ordered."""

    def facts(self) -> dict[str, object]:
        return {"type": self.type, **self.task.facts()}


class Avoided(NamedTuple):
    """What a task should not be."""

    met: Counter[Gist]
    """The pupil's other tasks. One of them comes again only when the type has run out."""
    beside: Collection[Gist] = ()
    """Those next to it on the sheet, which come again last of all."""
    neighbours: Collection[Gist] = ()
    """What the same order gave on other pupils' sheets. A few tries go into being unlike them."""

    def takes(self, dealt: Dealt) -> bool:
        return not self.met[dealt.gist] and dealt.gist not in self.neighbours

    def key_for(self, name: str) -> Hashable:
        """All of it that a task of this type depends on."""
        met = frozenset((gist, times) for gist, times in self.met.items() if gist[0] == name)
        return met, frozenset(self.beside), frozenset(self.neighbours)


def deal(conditions: Conditions, who: object, order: Order, avoided: Avoided | None = None) -> Dealt:
    """`who` is the pupil or the version."""
    entry = order.entry
    if entry.is_whole():
        who = None
        order = order._replace(variant=1, item=0)
    with located(entry.at()):  # a figure or a roll may be past the solver's limits
        if dealt := _settled(conditions, who, order, avoided):
            return dealt
    if conditions.figures and (dealt := _settled(conditions._replace(figures=()), who, order, avoided)):
        return dealt._replace(shortfall="figures-not-used")
    code = "cannot-complete-task" if entry.values else "cannot-deal-task"
    raise problem(code, entry.at(), type=Values("task", [entry.type_name()]), keys=", ".join(entry.values))


def _settled(conditions: Conditions, who: object, order: Order, avoided: Avoided | None) -> Dealt | None:
    """Asks for less and less until there is a task that the pupil has not met."""
    kind = task_type(order.entry.type_name())
    source = _source(conditions, who, order, kind)
    found: list[Dealt] = []
    has_own = conditions.figures and kind.takes_own_figures
    demands = _demands(source, kind, order.entry)
    for keeps_figure, (case, leeway) in product((True, False) if has_own else (False,), demands):
        source.keeps_figure = keeps_figure
        source.case = case
        source.leeway = leeway
        # A repeat is better than numbers beyond the grade, but the teacher's own figures are all to be used.
        if found and leeway == Leeway.ANY and not conditions.figures:
            break
        excused = source.strict or found or source.beyond_grade or keeps_figure
        candidates = _candidates(source, kind, order, "" if excused else "level-not-met")
        if avoided is None:
            if first := next(candidates, None):
                return first
        elif fresh := _fresh(candidates, avoided, found):
            return fresh
    if avoided is None:
        return None
    return min(found, key=lambda each: (each.gist in avoided.beside, avoided.met[each.gist]), default=None)


def _source(conditions: Conditions, who: object, order: Order, kind: type[Task]) -> Source:
    grade = order.grade or kind.usual_grade
    entry = order.entry
    seed = 0 if who is None else conditions.seed
    series = (seed, who, entry.type_name(), str(entry.values), order.level, grade)
    source = Source(conditions, series, order.variant, order.item, order.level, grade)
    source.beyond_grade = bool(entry.values) or entry.is_whole() or grade < kind.first_grade
    return source


def _demands(source: Source, kind: type[Task], entry: Given) -> list[tuple[object, Leeway]]:
    case = kind.draw_case(source)
    leeways = [Leeway.ANY] if entry.is_whole() else list(Leeway)
    demands: list[tuple[object, Leeway]] = [(case, leeway) for leeway in leeways]
    if (other := kind.last_resort(case)) is not None:
        demands.append((other, Leeway.ANY))
    return demands


def _candidates(source: Source, kind: type[Task], order: Order, shortfall: str) -> Iterator[Dealt]:
    entry = order.entry
    name = entry.type_name()
    for _ in range(_TRIES_WITH_ONE_FIGURE if source.keeps_figure else _TRIES):
        source.start_try()
        try:
            task = kind.deal(source, entry)
        except Miss:
            continue
        if not entry.values or entry.is_kept_by(task.facts()):
            yield Dealt(name, order.level, task, (name, task.gist()), shortfall)


def _fresh(candidates: Iterator[Dealt], avoided: Avoided, repeats: list[Dealt]) -> Dealt | None:
    """The first that the pupil has not met. Those that they have met are added to `repeats`."""
    like_a_neighbours: list[Dealt] = []
    different = set()
    for tries, each in enumerate(candidates):
        if avoided.takes(each):
            return each
        (repeats if avoided.met[each.gist] else like_a_neighbours).append(each)
        different.add(each.gist)
        if like_a_neighbours and tries >= _TRIES_PAST_NEIGHBOURS:
            break
        if tries >= _LEAST_REPEATS + _TRIES_FOR_EACH_FOUND * len(different):
            break
    return next(iter(like_a_neighbours), None)
