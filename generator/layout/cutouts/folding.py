"""Small pictures of a net being cut out, folded, glued and closed."""

from collections.abc import Sequence
from functools import lru_cache

from generator.document import Item, Path, Style
from generator.geometry.folding import Panel, folded
from generator.geometry.nets import Net
from generator.geometry.polygons import Bounds, bounds
from generator.geometry.solids import Solid
from generator.geometry.unfolding import unfold
from generator.layout.blocks import Block, block
from generator.layout.cutouts.nets import tab_fill
from generator.layout.cutting import dashes, on_paper
from generator.layout.pen import Pen
from generator.theme import WHITE

_WIDEST = 1.45  # times a picture's height
_TAB_DEPTH = 0.25
_DASH = 0.6
# How far the folds are made in each picture, and how far the lid's.
_STAGES = {"fold": (0.45, 0.45), "glue": (1, 0.15), "close": (1, 1)}


def flat_picture(pen: Pen, net: Net, height: float) -> Block:
    box = net.bounds
    size = _unit(box, height)
    items: list[Item] = [
        Path([on_paper(each, size, box.origin) for each in net.faces.values()], Style(_outside(pen)), closed=True),
        Path([on_paper(each, size, box.origin) for each in net.tabs.values()], Style(tab_fill(pen)), closed=True),
    ]
    lines = (on_paper(line, size, box.origin) for line in net.folds)
    folds = [dash for start, end in lines for dash in dashes(start, end, _DASH)]
    items.append(Path(folds, Style(stroke=pen.theme.ink, width=pen.theme.thin)))
    items.append(Path([on_paper(net.outline, size, box.origin)], Style(stroke=pen.theme.ink, width=0.35), closed=True))
    return block(items, box.width * size, box.height * size).padded(height=height)


def folding_picture(pen: Pen, net: Net, stage: str, height: float) -> Block:
    """A part of a die is shown on its own until it is glued to the rest."""
    is_part = len(net.faces) < len(net.solid.faces)
    panels = folded(net, *_STAGES[stage]) if is_part and stage == "fold" else _panels(net.solid, stage)
    box = bounds(panel.corners for panel in panels)
    size = _unit(box, height * 0.85 if stage == "close" else height)
    items = []
    for panel in panels:
        fill = _outside(pen) if panel.printed else WHITE
        if panel.is_tab:
            fill = pen.fill(pen.theme.line, 0.8)
        style = Style(fill, pen.theme.ink, pen.theme.thin)
        items.append(Path([on_paper(panel.corners, size, box.origin)], style, closed=True))
    return block(items, box.width * size, box.height * size).padded(height=height)


def arrow(pen: Pen) -> Block:
    """Leads from one picture to the next."""
    return block([Path([[(0, 0), (1.4, 1.6), (0, 3.2)]], Style(stroke=pen.theme.muted, width=0.45))], 1.4, 3.2)


@lru_cache(maxsize=32)
def _panels(solid: Solid, stage: str) -> Sequence[Panel]:
    return folded(unfold(solid, _TAB_DEPTH), *_STAGES[stage])


def _outside(pen: Pen) -> str:
    return pen.fill(pen.theme.accent, 0.3)


def _unit(box: Bounds, height: float) -> float:
    return min(height / box.height, _WIDEST * height / box.width)
