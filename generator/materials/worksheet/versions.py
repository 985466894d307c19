"""Who gets which version of a worksheet or a deck."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.config.settings import Config
from generator.games.packing.rods import LETTERS
from generator.materials.copies import Copy
from generator.materials.worksheet.options import TasksOptions
from generator.tasks.grades import LEVELS

_MATERIAL_PARTS = 3  # of a copy's identity: the seed, the kind, and which material of that kind


class Version(NamedTuple):
    who: tuple[object, ...]
    """What its tasks are dealt by. It ends in a number, if there are several that must not come out alike."""
    level: str
    own_grade: int | None = None
    """A pupil's, if it is not the material's."""
    name: str = ""
    """Of one that is shared. The JSON has it."""

    def before(self) -> "Version | None":
        """The one that it is kept apart from, as B is from A."""
        *group, ordinal = self.who
        if not isinstance(ordinal, int) or ordinal == 1:
            return None
        return self._replace(who=(*group, ordinal - 1), name=self.name and LETTERS[ordinal - 2])


def lettered(options: TasksOptions, index: int) -> Version:
    return Version(("version", index + 1), options.level, name=LETTERS[index])


def for_level(level: str, own_grade: int | None = None) -> Version:
    return Version(("level",), level, own_grade, f"{level}-{own_grade}" if own_grade else level)


def version_of(config: Config, options: TasksOptions, copy: Copy) -> Version:
    if options.letters:
        return lettered(options, copy.number % options.letters)
    level = options.level
    own_grade = None
    if copy.owner is not None:
        pupil = copy.members[0]
        level = pupil.level or level
        own_grade = pupil.grade if pupil.grade != (options.grade or config.grade) else None
    if options.versions == "level":
        return for_level(level, own_grade)
    return Version(copy.identity[_MATERIAL_PARTS:], level, own_grade)


def shared_versions(options: TasksOptions) -> list[Version]:
    """All that any class could get at the material's grade."""
    if options.versions == "level":
        return [for_level(level) for level in LEVELS]
    return [lettered(options, index) for index in range(options.letters)]


def for_the_board(config: Config, options: TasksOptions, copies: Iterable[Copy]) -> Version:
    """To go through together: the one that the whole class has, or else one that no pupil has."""
    if options.letters == 1:
        return lettered(options, 0)
    if options.versions == "each" and options.is_single:
        return Version((1,), options.level)
    if options.versions == "level" and not options.is_single:
        given = {version_of(config, options, copy) for copy in copies}
        if len(given) == 1:
            return given.pop()
    return Version(("board",), options.level)
