"""Puts things of a fixed size in rows, and rows on pages. Nothing is ever scaled."""

from collections.abc import Sequence

from generator.document import Placed
from generator.layout.blocks import Block, Box, beside, stacked

Size = tuple[float, float]
Rows = list[list[int]]
SLACK = 1e-6


def in_runs(lengths: Sequence[float], room: float, gap: float) -> Rows:
    """The indexes in their order, with a new run whenever the room is used up."""
    runs: Rows = []
    left = 0.0
    for index, length in enumerate(lengths):
        if not runs or length > left + SLACK:
            runs.append([])
            left = room
        runs[-1].append(index)
        left -= length + gap
    return runs


def wrapped(blocks: Sequence[Block], width: float, gap: float, align: float = 0.5) -> Block:
    """Side by side, going on to further rows as text does."""
    rows = in_runs([each.width for each in blocks], width, gap)
    return stacked([beside([blocks[index] for index in row], gap, align) for row in rows], gap)


def flowed(blocks: Sequence[Block], room: Box, gap: float, stretch: float = 0) -> list[list[Placed]]:
    """One under another, page after page. Spare room widens each gap by at most `stretch`."""
    pages = []
    for run in in_runs([each.height for each in blocks], room.height, gap):
        spare = room.height - sum(blocks[index].height + gap for index in run) + gap
        wider = min(stretch, spare / len(run))
        y = room.y
        page = []
        for index in run:
            page.append(blocks[index].at(room.x + (room.width - blocks[index].width) / 2, y))
            y += blocks[index].height + gap + wider
        pages.append(page)
    return pages
