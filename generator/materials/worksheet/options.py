"""The keys of a worksheet, which a deck of task cards has too."""

from typing import ClassVar

from generator import limits
from generator.config.fields import LEVEL, Choice, Integer, ListOf, TextField
from generator.config.figures import Figure, FigureList, FigureSet, SetList
from generator.config.options import option
from generator.config.pupils import Pupil
from generator.config.reader import Reader
from generator.config.settings import MaterialOptions
from generator.config.yaml_text.tree import Node, Scalar
from generator.materials.worksheet.grades import UNIT_PARTS
from generator.materials.worksheet.tasks import TASKS
from generator.text.fonts import clean_text


class Lines(TextField):
    """Words that will be printed with their line breaks."""

    def read(self, node: Node, reader: Reader) -> str:
        text = super().read(node, reader)
        assert isinstance(node, Scalar)
        lines = [line for line in map(clean_text, node.text.splitlines()) if line]
        return "\n".join(lines) if len(lines) > 1 else text


class WorksheetOptions(MaterialOptions):
    """Worksheets, each copy a different version, with their keys in `NAME-key.pdf`."""

    exclusive: ClassVar[tuple[tuple[str, ...], ...]] = (*MaterialOptions.exclusive, ("figures", "set"))
    tasks: tuple[str, ...] = option(ListOf(Choice(TASKS, "task")), (), everyday=True)
    count: int | None = option(Integer(1, 60), None, everyday=True)
    level: str = option(LEVEL, "medium", everyday=True)
    part: int | None = option(Integer(1, UNIT_PARTS), None)
    instructions: str = option(Lines(limits.INSTRUCTIONS), "", everyday=True)
    figures: tuple[Figure, ...] = option(FigureList(limits.MATERIALS), ())
    set: tuple[FigureSet, ...] = option(SetList(), ())

    def variation(self, pupil: Pupil) -> object:
        return level_of(self, pupil)

    def own_figures(self) -> list[Figure]:
        return [*self.figures, *(each for figure_set in self.set for each in figure_set.values())]


def level_of(options: WorksheetOptions, pupil: Pupil) -> str:
    return pupil.level or options.level
