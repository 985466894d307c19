"""Finds a net for any convex solid: compact, with one tab for each seam and no overlap."""

import random
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import atan2, pi, radians

from generator.geometry.nets import STEEPEST_TAB, Faces, Net, ends, laid_flat, tab, turned
from generator.geometry.polygons import Bounds, Polygon, bounds, corner_angle, overlap, sides
from generator.geometry.solids import Side, Solid
from generator.geometry.vectors import Vector, cross, dot, mean, unit

_PAGE_SHAPE = 4 / 3  # of the room on a page
_SCISSORS = radians(5)  # the least wedge beside a tab
_INSIDE_CORNER = 0.9
_SLOPES = (STEEPEST_TAB, radians(30), radians(20), radians(10))
_RANDOM_TRIES = 500
_DIGITS = 6  # measures are rounded, so that ties fall the same way on every computer

Layout = tuple[Faces, tuple[Side, ...]]


@lru_cache(maxsize=64)
def unfold(solid: Solid, tab_depth: float) -> Net:
    """The net lies with its longer side across."""
    for faces, hinges in _layouts(solid):
        if not _overlapping(faces) and (net := _with_tabs(Net(solid, faces, hinges, {}), tab_depth)):
            return net
    raise ValueError("found no net for this solid")


def _layouts(solid: Solid) -> Iterator[Layout]:
    """The regular layouts, the most compact first, and then others for a solid that those do not suit."""
    yield from _regular_layouts(solid)
    chance = random.Random(0)
    for _ in range(_RANDOM_TRIES):
        yield _layout(solid, sorted(solid.edges, key=lambda _: chance.random()))


@lru_cache(maxsize=16)
def _regular_layouts(solid: Solid) -> list[Layout]:
    """Round an axis, keeping the edges near its poles gives flowers, and near its equator a belt.

    The cube's cross and the two flowers of pentagons are of the first kind. The strip of twenty
    triangles is of the second.
    """
    orders: dict[tuple[float, ...], list[Side]] = {}
    for axis in (*solid.normals, *map(unit, solid.corners)):
        heights = {edge: round(abs(dot(mean(solid.ends(edge)), axis)), _DIGITS) for edge in solid.edges}
        for sign in (-1, 1):
            # Axes that the solid's symmetry makes alike have the same heights.
            kind = tuple(sorted(sign * height for height in heights.values()))
            if kind not in orders:
                ranks = {edge: (sign * heights[edge], _bearing(solid, edge, axis)) for edge in heights}
                orders[kind] = sorted(ranks, key=ranks.__getitem__)
    layouts = [_layout(solid, order) for order in orders.values()]
    return sorted(layouts, key=lambda layout: _page_needed(bounds(layout[0].values())))


def _bearing(solid: Solid, edge: Side, axis: Vector) -> float:
    """The edge's angle round the axis."""
    east = cross(axis, (0.3, 0.5, 0.8))  # any direction that is no axis will do
    middle = mean(solid.ends(edge))
    return round(atan2(dot(middle, cross(axis, east)), dot(middle, east)) % (2 * pi), _DIGITS)


def _layout(solid: Solid, edges: Iterable[Side]) -> Layout:
    """Keeps each edge in turn as a hinge, unless its faces already hang together."""
    piece = list(range(len(solid.faces)))
    joined = []
    for edge in edges:
        one = piece[edge.face]
        other = piece[solid.across[edge].face]
        if one != other:
            piece = [one if each == other else each for each in piece]
            joined.append(edge)
    faces, hinges = laid_flat(solid, joined, 0)
    return _best_way_up(faces), hinges


def _best_way_up(faces: Faces) -> Faces:
    """Turned so that it needs the smallest page, with some edge level or upright."""
    turns = {}
    for corners in faces.values():
        for start, end in sides(corners):
            level = abs(end - start) / (end - start)
            for turn in level, level * 1j:
                turns[round((turn * turn).real, _DIGITS), round((turn * turn).imag, _DIGITS)] = turn
    ways = (turned(faces, turn) for turn in turns.values())
    return min(ways, key=lambda way: _page_needed(bounds(way.values())))


def _page_needed(box: Bounds) -> float:
    return round(max(box.width / _PAGE_SHAPE, box.height), _DIGITS)


def _overlapping(faces: Faces) -> bool:
    polygons = list(faces.values())
    return any(overlap(a, b) for n, a in enumerate(polygons) for b in polygons[:n])


def _with_tabs(net: Net, depth: float) -> Net | None:
    """Gives each seam its tab, on the side where the net grows least. The lid gets none."""
    across = net.solid.across
    rim = net.rim
    box = bounds(net.faces.values())

    def spread(tabbed: Iterable[Side]) -> float:
        grown = bounds([box.polygon, *(tab(net.faces, side, depth) for side in tabbed)])
        return round(grown.width * grown.height, _DIGITS)

    def sides_of(face: int) -> list[Side]:
        return [side for side in rim if side.face == face]

    # A lid hangs by one edge, so that it can stay open while the rest is glued.
    flaps = [face for face, corners in net.faces.items() if len(sides_of(face)) == len(corners) - 1]
    lid = min(flaps, key=lambda face: spread(across[side] for side in sides_of(face)))
    tabs: dict[Side, Polygon] = {}
    for seam in (side for side in rim if side < across[side]):
        # Between equals, a flap stays bare: tabs are firmer on a face that has more hinges.
        choices = [side for side in (seam, across[seam]) if side.face != lid]
        choices.sort(key=lambda side: (spread([side]), side.face in flaps, net.faces[side.face][0].real))
        for side in choices:
            if fitted := _fitted_tab(net._replace(tabs=tabs), side, depth):
                tabs[side] = fitted
                break
        else:
            return None
    return net._replace(tabs=tabs, lid=lid)


def _fitted_tab(net: Net, side: Side, depth: float) -> Polygon | None:
    """The fullest tab that clears the rest of the net, and stays under the face that it is glued to."""
    target = net.solid.across[side]
    under = net.faces[target.face]
    most_in = corner_angle(under, target.number + 1) * _INSIDE_CORNER
    most_out = corner_angle(under, target.number) * _INSIDE_CORNER
    start, _ = ends(net.faces, side)
    near = [each for each in net.polygons if any(abs(corner - start) < 2 for corner in each)]
    for slope_in, slope_out in sorted(product(_SLOPES, _SLOPES), key=min, reverse=True):
        slopes = min(slope_in, most_in), min(slope_out, most_out)
        with_room = tab(net.faces, side, depth * 1.1, [slope + _SCISSORS for slope in slopes])
        if not any(overlap(with_room, each) for each in near):
            return tab(net.faces, side, depth, slopes)
    return None
