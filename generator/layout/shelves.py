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


def _height(rows: Rows, sizes: Sequence[Size], gap: float) -> float:
    return sum(max(sizes[index][1] for index in row) + gap for row in rows) - gap


def one_page(sizes: Sequence[Size], room: Box, gap: float) -> Rows | None:
    """Rows that fit: in the given order if that will do, or else with things of like height together."""
    if any(width > room.width + SLACK for width, _ in sizes):
        return None
    rows = in_runs([width for width, _ in sizes], room.width, gap)
    if _height(rows, sizes, gap) <= room.height + SLACK:
        return rows
    for wide_first in (1, -1):
        rows = []
        for index in sorted(range(len(sizes)), key=lambda index: (-sizes[index][1], -wide_first * sizes[index][0])):
            spare = (row for row in rows if sum(sizes[i][0] + gap for i in row) + sizes[index][0] <= room.width + SLACK)
            if row := next(spare, None):
                row.append(index)
            else:
                rows.append([index])
        if _height(rows, sizes, gap) <= room.height + SLACK:
            return sorted(map(sorted, rows))
    return None


def evenly(blocks: Sequence[Block], room: Box, gap: float) -> list[list[Placed]]:
    """For each page, the blocks with the spare room shared out between them. Each must fit a page on its own."""
    sizes = [(each.width, each.height) for each in blocks]
    if rows := one_page(sizes, room, gap):
        narrower = (in_runs([width for width, _ in sizes], room.width * share / 20, gap) for share in range(20, 6, -1))
        options = [rows, *(each for each in narrower if _height(each, sizes, gap) <= room.height)]
        pages = [max(options, key=lambda rows: _least_gap(rows, sizes, room))]
    else:
        rows = in_runs([width for width, _ in sizes], room.width, gap)
        heights = [_height([row], sizes, gap) for row in rows]
        pages = [[rows[index] for index in page] for page in in_runs(heights, room.height, gap)]
    placed: list[list[Placed]] = []
    for rows in pages:
        tops = _shared([_height([row], sizes, gap) for row in rows], room.y, room.height, gap)
        spots = {
            index: (x, y)
            for row, y in zip(rows, tops, strict=True)
            for index, x in zip(row, _shared([sizes[index][0] for index in row], room.x, room.width, gap), strict=True)
        }
        placed.append([blocks[index].at(*spots[index]) for index in sorted(spots)])
    return placed


def _least_gap(rows: Rows, sizes: Sequence[Size], room: Box) -> float:
    across = ((room.width - sum(sizes[index][0] for index in row)) / len(row) for row in rows)
    return min((room.height - _height(rows, sizes, 0)) / len(rows), *across)


def _shared(lengths: Sequence[float], start: float, room: float, gap: float) -> list[float]:
    spare = (room - sum(lengths) - gap * (len(lengths) - 1)) / (len(lengths) + 0.4)
    starts, at = [], start + 0.7 * spare
    for length in lengths:
        starts.append(at)
        at += length + gap + spare
    return starts


def flowed(blocks: Sequence[Block], room: Box, gap: float, stretch: float = 0) -> list[list[Placed]]:
    """One under another, page after page. Spare room widens each gap by at most `stretch`."""
    pages = []
    for run in in_runs([each.height for each in blocks], room.height, gap):
        spare = room.height - sum(blocks[index].height + gap for index in run) + gap
        wider, y, page = min(stretch, spare / len(run)), room.y, []
        for index in run:
            page.append(blocks[index].at(room.x + (room.width - blocks[index].width) / 2, y))
            y += blocks[index].height + gap + wider
        pages.append(page)
    return pages


def tiled(size: Size, wanted: int, room: Box, gap: float) -> list[tuple[float, float, bool]]:
    """Places for one size on a page: x, y, and whether it is turned. It is turned only if more then fit."""

    def grid(x: float, y: float, width: float, height: float, turned: bool) -> list[tuple[float, float, bool]]:
        across, down = size[::-1] if turned else size
        columns, rows = (
            int((length + gap + SLACK) // (step + gap)) for length, step in ((width, across), (height, down))
        )
        return [(x + c * (across + gap), y + r * (down + gap), turned) for r in range(rows) for c in range(columns)]

    options = [grid(0, 0, room.width, room.height, turned) for turned in (False, True)]
    for count in range(1, 20):
        x, y = count * (size[0] + gap), count * (size[1] + gap)
        if x < room.width:
            options.append(grid(0, 0, x - gap, room.height, False) + grid(x, 0, room.width - x, room.height, True))
        if y < room.height:
            options.append(grid(0, 0, room.width, y - gap, False) + grid(0, y, room.width, room.height - y, True))
    return max(options, key=lambda places: min(wanted, len(places)))
