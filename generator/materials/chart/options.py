"""What a chart can be asked for."""

from typing import NamedTuple

from generator import limits
from generator.config.fields import ORIENTATION, Choice, Integer, ListOf, Range
from generator.config.options import option
from generator.config.settings import MaterialOptions
from generator.text.errors import problem
from generator.text.wording import Values

_LEAST = -999
_GREATEST = 9999
_LONGEST_WHOLE = 100


class _Numbers(NamedTuple):
    usual: tuple[int, int]
    allowed: tuple[int, int]


_NUMBERS = {
    "hundred": _Numbers((1, 100), (_LEAST, _GREATEST)),
    "number-line": _Numbers((0, 100), (_LEAST, _GREATEST)),
    "ten-frames": _Numbers((1, 10), (0, 20)),
    "fraction-wall": _Numbers((1, 12), (1, 100)),
    "times-table": _Numbers((1, 10), (0, 30)),
}


class ChartOptions(MaterialOptions):
    """A chart of numbers: full, empty, or with gaps to fill."""

    style: str = option(Choice(_NUMBERS, "chart-style"), "hundred", everyday=True)
    range: tuple[int, int] | None = option(Range(_LEAST, _GREATEST), None, everyday=True)
    fill: str = option(Choice(("full", "empty", "gaps"), "chart-fill"), "full", everyday=True)
    gaps: int | None = option(Integer(1, _GREATEST), None)
    label_every: int = option(Integer(1, 10), 1)
    whole: tuple[int, ...] | None = option(ListOf(Integer(2, _LONGEST_WHOLE), limits.MATERIALS), None)
    orientation: str | None = option(ORIENTATION, None)

    @property
    def filling(self) -> str:
        """A number of gaps is enough to ask for them."""
        return "gaps" if self.gaps else self.fill

    @property
    def span(self) -> tuple[int, int]:
        """The first and the last number. A single number is the last."""
        usual = _NUMBERS[self.style].usual
        first, last = self.range or usual
        return (min(usual[0], last) if first == last else first), last

    def check(self) -> None:
        style = Values("chart-style", [self.style])
        out_of_place = {
            "label-every": self.label_every > 1 and self.style != "number-line",
            "whole": self.whole and self.style != "fraction-wall",
        }
        for key, wrong in out_of_place.items():
            if wrong:
                raise problem("not-for-style", self.at(key), key=key, style=style)
        if self.given("fill") and self.filling != self.fill:
            raise problem("gaps-without-gaps", self.at("gaps"))
        low, high = _NUMBERS[self.style].allowed
        first, last = self.span
        if not low <= first < last <= high:
            raise problem("chart-range", self.at("range"), style=style, low=low, high=high)
