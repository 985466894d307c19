"""The copies of a material: whom each is for, and its id."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from generator.chance import code
from generator.config.pupils import Pupil
from generator.config.settings import Config, MaterialOptions
from generator.games.names import folded_name
from generator.text.errors import problem

_DIGITS = re.compile(r"(\d{1,9})")  # the 10 of "Table 10"


class Copy(NamedTuple):
    """One copy of a material, and whom it is for."""

    id: str
    """Printed on the sheet. It and `identity` depend on who the pupil is, never on their place in the list."""
    identity: tuple[object, ...]
    members: tuple[Pupil, ...] = ()
    owner: int | None = None
    """The pupil's place in the class list, if the copy is one pupil's own."""
    number: int = 0
    """Its place among the material's copies, from 0."""
    seat: int = 0
    """For things that are dealt in turn: a pupil's place at their own table if they have one, or else `number`."""
    called: tuple[str, ...] = ()
    """Each member's name as it is printed, with a number if they have a namesake."""
    match: tuple[int, int] | None = None
    """The tournament's game and table that it is for, from 1."""

    @property
    def names(self) -> str:
        return ", ".join(filter(None, self.called))

    @property
    def owner_name(self) -> str:
        """As the class list has it. Empty for a shared copy."""
        return "" if self.owner is None else self.members[0].name

    @property
    def plain_id(self) -> str:
        """The id without the sheet's content. Stored games name their boards by it, and dealing goes in its order."""
        return code(*self.identity)

    def showing(self, content: object) -> "Copy":
        """With an id that differs whenever the content does. `content` is plain data that no language changes."""
        return self._replace(id=code(*self.identity, content))


class Sharers(NamedTuple):
    """The pupils who share one copy."""

    places: tuple[int, ...]
    """In the class list."""
    table: str = ""
    match: tuple[int, int] | None = None


def told_apart(pupils: Sequence[Pupil]) -> list[str]:
    """The pupils' names on paper and on screen. Namesakes are `Onni 1` and `Onni 2`, in the order of the list."""
    counts = Counter(folded_name(pupil.name) for pupil in pupils)
    numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(1))
    names = []
    for pupil in pupils:
        name = pupil.name
        folded = folded_name(name)
        if name and counts[folded] > 1:
            # The list may have an `Onni 1` of its own.
            name += f" {next(number for number in numbers[folded] if f'{folded} {number}' not in counts)}"
        names.append(name)
    return names


def groups(config: Config, options: MaterialOptions) -> list[Sharers]:
    """Pupils who have a table share only with those at it. The rest share in the order of the class list."""
    if not options.per:
        return [Sharers(())] * options.copies
    if options.per == "pupil":
        return [Sharers((place,)) for place in range(len(config.pupils))]
    if options.per == "match":
        return _matches(config)
    tables: dict[str, list[int]] = {}
    for place, pupil in enumerate(config.pupils):
        tables.setdefault(table_of(pupil), []).append(place)
    size = 2 if options.per == "pair" else config.group_size
    unseated = tables.pop("", [])
    found = []
    for table in sorted(tables, key=_natural_order):
        seated = tables[table]
        parts = _runs(seated, size) if options.per == "pair" else [tuple(seated)]
        found += [Sharers(places, table) for places in parts]
    return found + [Sharers(places) for places in _runs(unseated, size)]


def _matches(config: Config) -> list[Sharers]:
    """Each table in each game of the lesson's tournaments."""
    tournaments = [material.options for material in config.materials if material.kind == "tournament"]
    games = (game for each in tournaments for game in enumerate(each.seating(config), 1))
    return [Sharers(places, match=(game, table)) for game, tables in games for table, places in enumerate(tables, 1)]


def table_of(pupil: Pupil) -> str:
    """The same for all who sit together, and empty for a pupil who has no table."""
    return (pupil.table or "").casefold()


def _runs(places: Sequence[int], size: int) -> Iterator[tuple[int, ...]]:
    return (tuple(places[start : start + size]) for start in range(0, len(places), size))


def _natural_order(name: str) -> list[str]:
    """Table 2 comes before table 10."""
    return [part.zfill(9) if part.isdigit() else part for part in _DIGITS.split(name)]


def make_copies(config: Config, options: MaterialOptions, material: tuple[object, ...]) -> list[Copy]:
    if options.per and not config.pupils:
        raise problem("per-needs-pupils", options.at("per"), per=options.per)
    if options.per == "match" and not _matches(config):
        raise problem("match-needs-tournament", options.at("per"))
    personal = options.per == "pupil"
    seen: Counter[tuple[object, ...]] = Counter()
    seated: Counter[str] = Counter()
    copies = []
    names = told_apart(config.pupils)
    for number, (places, table, match) in enumerate(groups(config, options)):
        members = tuple(config.pupils[place] for place in places)
        called = tuple(names[place] for place in places)
        who: tuple[object, ...] = ("table", table) if table else ()
        seat = number
        if personal and members[0].name:
            who = (members[0].typed or members[0].name, options.variation(members[0]))
        if personal and members[0].table:
            seat = seated[table_of(members[0])]
            seated[table_of(members[0])] += 1
        seen[who] += 1
        identity = (*material, *who, seen[who])
        owner = number if personal else None
        copies.append(Copy(code(*identity), identity, members, owner, number, seat, called, match))
    return copies
