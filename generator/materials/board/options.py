"""A board's keys."""

from typing import ClassVar

from generator import limits
from generator.config.fields import LEVEL, Flag, Integer, Length, Range
from generator.config.figures import Figure, FigureList, FigureSet, SetList
from generator.config.reader import option
from generator.config.settings import MaterialOptions
from generator.layout.figures import TRUE_CELL


class BoardOptions(MaterialOptions):
    """A player's board for the packing game: lettered figures at true size."""

    exclusive: ClassVar[tuple[tuple[str, ...], ...]] = (*MaterialOptions.exclusive, ("figures", "set", "generate"))
    figures: tuple[Figure, ...] = option(FigureList(), (), "Names or shapes, lettered A, B, C… in this order.")
    set: tuple[FigureSet, ...] = option(SetList(), (), "A shipped set or your own file. Several are dealt in turn.")
    generate: int | None = option(
        Integer.up_to(limits.BOARD_FIGURES),
        None,
        "Make up this many figures. Every copy is a different, equally good board.",
    )
    level: str = option(LEVEL, "medium", "How hard generated figures are to pack.")
    areas: tuple[int, int] | None = option(
        Range(2, limits.FIGURE_CELLS.most),
        None,
        "Of generated figures. By default what suits the dice: 12-36 for the standard ones.",
    )
    holes: bool = option(Flag(), False, "Let generated figures have holes.")
    cell: float = option(Length(3, 100), TRUE_CELL, "The side of a cell. Real rods need 10mm.")
    show_area: bool = option(Flag(), False, "Print each figure's area.")
    inner_grid: bool = option(Flag(), True, "Draw the cells inside the figures.")
