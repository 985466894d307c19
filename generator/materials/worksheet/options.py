"""The keys of a worksheet, which a deck of task cards has too."""

from collections.abc import Sequence
from typing import ClassVar

from generator import limits
from generator.config.fields import LEVEL, Choice, Flag, Integer, TextField
from generator.config.figures import Figure, FigureList, FigureSet, SetList
from generator.config.options import option
from generator.config.pupils import Pupil
from generator.config.reader import Reader
from generator.config.settings import MaterialOptions
from generator.config.topics import LESSON
from generator.config.yaml_text.tree import Node, Scalar
from generator.materials.worksheet.usual import UNIT_PARTS, level_in_part
from generator.tasks.entries import ENTRIES
from generator.tasks.exercise import Exercise
from generator.tasks.given import RUNGS, Given
from generator.tasks.grades import GRADES
from generator.text.fonts import clean_text

_VERSIONS = Choice(("each", "level", *"123456"), "versions")
_ADVICE = TextField(limits.INSTRUCTIONS)


class Lines(TextField):
    """Words that will be printed with their line breaks."""

    def read(self, node: Node, reader: Reader) -> str:
        text = super().read(node, reader)
        assert isinstance(node, Scalar)
        lines = [line for line in map(clean_text, node.text.splitlines()) if line]
        return "\n".join(lines) if len(lines) > 1 else text


class TasksOptions(MaterialOptions):
    """What a worksheet and a deck of task cards have in common."""

    exclusive: ClassVar[tuple[tuple[str, ...], ...]] = (*MaterialOptions.exclusive, ("figures", "set"))
    name_phrase: ClassVar[str]
    usual_count: ClassVar[int] = 0
    """Of tasks, if the teacher lists only types. 0 is one of each."""

    tasks: tuple[Given, ...] = option(ENTRIES, (), everyday=True)
    versions: str = option(_VERSIONS, "each", everyday=True)
    count: int | None = option(Integer(1, 60), None)
    level: str = option(LEVEL, "medium", everyday=True)
    grade: int | None = option(Integer(1, len(GRADES)), None, everyday=True)
    part: int | None = option(Integer(1, UNIT_PARTS), None)
    instructions: str = option(Lines(limits.INSTRUCTIONS), "", everyday=True)
    figures: tuple[Figure, ...] = option(FigureList(limits.MATERIALS), ())
    set: tuple[FigureSet, ...] = option(SetList(), ())

    @property
    def letters(self) -> int:
        """How many versions there are at the material's own level and grade, or 0 if they follow the pupils."""
        return int(self.versions) if self.versions.isdigit() else 0

    @property
    def follows_pupil(self) -> bool:
        """Whether a pupil's own level and grade count."""
        return self.per == "pupil" and not self.letters

    @property
    def is_deck(self) -> bool:
        return bool(self.usual_count)

    @property
    def is_single(self) -> bool:
        return not self.per and self.copies == 1

    def variation(self, pupil: Pupil) -> object:
        return f"{pupil.level or self.level}{pupil.grade or ''}"

    def own_figures(self) -> list[Figure]:
        return [*self.figures, *(each for figure_set in self.set for each in figure_set.values())]

    def levels(self, level: str, count: int) -> list[str]:
        """Of so many exercises, for a pupil of this level."""
        return [level_in_part(level, self.part)] * count

    def levels_of(self, level: str, entries: Sequence[Given]) -> list[str]:
        """What their places give them, or the `rung` that an entry has in place of its own."""
        rungs = self.levels(level, RUNGS)
        by_place = zip(entries, self.levels(level, len(entries)), strict=True)
        return [rungs[entry.rung - 1] if entry.rung else placed for entry, placed in by_place]

    def in_order(self, exercises: Sequence[Exercise], are_plain: Sequence[bool]) -> Sequence[Exercise]:
        """As they are printed. A plain one is listed by its type's name alone."""
        return exercises

    def facts_of(self, exercise: Exercise) -> list[dict[str, object]]:
        return exercise.facts()


class WorksheetOptions(TasksOptions):
    """Worksheets, with their keys in `NAME-key.pdf`."""

    name_phrase: ClassVar[str] = "task.title"

    per_page: int = option(Integer(1, 2), 1, everyday=True)
    examples: bool | None = option(Flag(), None)
    lesson: str = option(LESSON, "")
    goal: str = option(_ADVICE, "")
    opening: str = option(_ADVICE, "")
    ending: str = option(_ADVICE, "")
    mistake: str = option(_ADVICE, "")
