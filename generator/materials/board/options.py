"""A board's keys."""

from typing import ClassVar

from generator import limits
from generator.config.fields import LEVEL, Flag, Integer, Length, Range
from generator.config.figures import Figure, FigureList, FigureSet, SetList
from generator.config.options import option
from generator.config.settings import Config, MaterialOptions
from generator.games.packing.rules import Rules
from generator.layout.figures import TRUE_CELL
from generator.materials.board.kept import KeptBoard, KeptList


class BoardOptions(MaterialOptions):
    """A player's board for the packing game: lettered figures at true size."""

    exclusive: ClassVar[tuple[tuple[str, ...], ...]] = (
        *MaterialOptions.exclusive,
        ("figures", "set", "generate"),
        ("pick", "generate"),
    )
    figures: tuple[Figure, ...] = option(FigureList(limits.PILE_FIGURES), (), everyday=True)
    set: tuple[FigureSet, ...] = option(SetList(), (), everyday=True)
    pick: int | None = option(Integer.up_to(limits.BOARD_FIGURES), None, everyday=True)
    generate: int | None = option(Integer.up_to(limits.BOARD_FIGURES), None, everyday=True)
    level: str = option(LEVEL, "medium", everyday=True)
    balance: bool = option(Flag(), False, everyday=True)
    areas: tuple[int, int] | None = option(Range(2, limits.FIGURE_CELLS.most), None)
    holes: bool = option(Flag(), False)
    cell: float = option(Length(3, 100), TRUE_CELL)
    show_area: bool = option(Flag(), False)
    inner_grid: bool = option(Flag(), True)
    point_boxes: bool = option(Flag(), True)
    kept: tuple[KeptBoard, ...] = option(KeptList(), ())

    @property
    def differs_by_copy(self) -> bool:
        """Each copy gets a board of its own, in place of one of those that the config gives."""
        return bool(self.generate or self.pick)


def rules_of(config: Config) -> Rules:
    return Rules(config.packing_dice, config.rounds, config.scoring)
