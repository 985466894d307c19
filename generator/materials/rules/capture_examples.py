"""The positions pictured in the rules of grid capture. The tests have the referee play each one.

A drawing is seen from the first player's side. `x` and `y` are that player's earlier blocks, `o` and `p` the
opponent's, and `*` is the new block.
"""

from typing import NamedTuple

from generator.layout.grids import Drawn


class Example(NamedTuple):
    mode: str
    drawing: str
    fault: str = ""
    wins: bool = False

    @property
    def rows(self) -> list[str]:
        return self.drawing.split("/")[::-1]

    @property
    def blocks(self) -> list[Drawn]:
        """In the order of play."""
        blocks = [
            Drawn(
                int(mark in "op"),
                [(r, c) for r, row in enumerate(self.rows) for c, each in enumerate(row) if each == mark],
                mark == "*",
            )
            for mark in "xoyp*"
        ]
        return [each for each in blocks if each.cells]


DRAWING = {
    "home": Example("exact-skip", "....../....../....../....../.**.../.***.."),
    "touch": Example("exact-skip", "..ooo./..o.../....../...***/.xx.*./xxx..."),
    "loose": Example("exact-skip", "..ooo./..o.../....../...***/.....*/xxxx..", "loose-block"),
    "pieces": Example("exact-skip", "..ooo./..o.../....../....../**..../xxx.**", "block-in-pieces"),
}
WINNING = {
    "exact-skip": Example("exact-skip", "oooo/oppp/..../yy**/yyy*/xxxx", wins=True),
    "exact-lose": Example("exact-lose", "oooo/ppoo/p.../****/yyyx/xxxx", wins=True),
    "exact-stranded": Example("exact-stranded", "oooo/oopp/...p/***y/**yy/xxxx", wins=True),
    "overshoot": Example("overshoot", "oooo/oopp/.*../***y/**yy/xxxx", wins=True),
    "overshoot-if-room": Example("overshoot-if-room", "oooo/oppp/pp**/yy**/yyyy/xxxx", wins=True),
    "territory": Example("territory", "ooo./p.**/pp**/.y../.yy./xxx."),
    "territory-chain": Example("territory-chain", ".ooo/*.pp/**.p/.y../.yy./xxx."),
}
