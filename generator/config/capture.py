"""The keys that set up a game of grid capture, on a sheet or in a game record."""

from generator.config.dice import DiceList, Die
from generator.config.fields import Choice, Integer
from generator.config.options import Options, option
from generator.config.reader import Reader
from generator.config.yaml_text.tree import Node, Scalar
from generator.games.capture.rules import (
    EXACT_MODES,
    LONGEST_SIDE,
    MODE_CODES,
    MODES,
    MOST_ON_A_FACE,
    ORDINARY_DIE,
    USUAL_MODE,
    Setup,
)
from generator.text.errors import problem

_CODES = {code: mode for mode, code in MODE_CODES.items()} | {"2": "overshoot", "3": "territory"}
MODE = Choice(MODES, "mode", _CODES)
EXACT_RULE = Choice(EXACT_MODES, "mode", _CODES)
_ORDINARY = Choice(("ordinary",), "dice")
ORDINARY_PAIR = (Die(faces=ORDINARY_DIE),) * 2


class _TwoDice(DiceList):
    def __init__(self) -> None:
        super().__init__()
        self.kind = "ordinary | two dice, such as d8, d12"

    def read(self, node: Node, reader: Reader) -> tuple[Die, ...]:
        if isinstance(node, Scalar) and _ORDINARY.word_for(node.text):
            return ORDINARY_PAIR
        dice = super().read(node, reader)
        if len(dice) != 2:
            raise problem("not-two-dice", node.place, n=len(dice))
        for die in dice:
            if not all(isinstance(face, int) and face <= MOST_ON_A_FACE for face in die.faces):
                raise problem("capture-faces", die.at("faces"), most=MOST_ON_A_FACE)
        if not any(any(die.faces) for die in dice):
            raise problem("capture-faces", node.place, most=MOST_ON_A_FACE)
        return dice

    def show(self, value: tuple[Die, ...]) -> str:
        return "ordinary"


class SetupOptions(Options):
    columns: int = option(Integer(1, LONGEST_SIDE), Setup().columns, everyday=True)
    rows: int = option(Integer(1, LONGEST_SIDE), Setup().rows, everyday=True)
    mode: str | None = option(MODE, None, everyday=True)
    exact_rule: str = option(EXACT_RULE, USUAL_MODE)
    dice: tuple[Die, ...] = option(_TwoDice(), ORDINARY_PAIR)

    @property
    def setup(self) -> Setup:
        faces = tuple(tuple(face for face in die.faces if isinstance(face, int)) for die in self.dice)
        return Setup(self.columns, self.rows, self.mode or USUAL_MODE, faces, self.exact_rule)

    def check_playable(self) -> None:
        setup = self.setup
        if setup.mode in EXACT_MODES and not setup.can_fill(setup.cells):
            nearest = setup.nearest_playable() or setup
            place = self.at("columns", "rows", "dice")
            raise problem("cannot-fill", place, cells=setup.cells, columns=nearest.columns, rows=nearest.rows)
