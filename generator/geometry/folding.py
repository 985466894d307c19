"""A net on its way to becoming a solid, as seen from above and in front."""

from collections.abc import Callable
from math import acos, cos, radians, sin
from typing import NamedTuple

from generator.geometry.nets import Net, ends
from generator.geometry.polygons import Polygon, depth, inner_circle, sides
from generator.geometry.solids import Side
from generator.geometry.vectors import Vector, cross, dot, mean, minus, plus, times, unit

_ROUND = radians(28)
_ABOVE = radians(32)

Move = Callable[[Vector], Vector]


class Panel(NamedTuple):
    """A face or a tab in the picture."""

    corners: Polygon
    is_tab: bool
    printed: bool
    """Whether we see its printed side, which becomes the outside."""


def folded(net: Net, share: float, lid_share: float) -> list[Panel]:
    """Every fold made by `share` of its angle, and the lid's by `lid_share`. The farthest panel is first."""
    solid = net.solid
    moves: dict[int, Move] = {next(iter(net.faces)): lambda point: point}
    for hinge in net.hinges:
        parent = solid.across[hinge]
        is_lids = net.lid in (hinge.face, parent.face)
        moves[hinge.face] = _folding(net, parent, lid_share if is_lids else share, moves[parent.face])
    faces = {face: _in_space(corners, moves[face]) for face, corners in net.faces.items()}
    panels = [(corners, False) for corners in faces.values()]
    for side, corners in net.tabs.items():
        # A tab that is glued down is inside, and out of sight.
        closed = lid_share if solid.across[side].face == net.lid else share
        if closed < 1:
            panels.append((_in_space(corners, _folding(net, side, share, moves[side.face])), True))
    rests_on_base = solid.lands_point_up and lid_share == 1
    pose = _lying if share < 1 or rests_on_base else _standing
    view = _view(*pose(net, faces))
    seen = [([view(point) for point in corners], is_tab) for corners, is_tab in panels]
    seen.sort(key=lambda each: mean(each[0])[2])
    flat = [(tuple(complex(x, y) for x, y, _ in corners), is_tab) for corners, is_tab in seen]
    return [Panel(corners, is_tab, depth(corners[2], *corners[:2]) > 0) for corners, is_tab in flat]


def _lifted(point: complex) -> Vector:
    """The paper's point in space, where z runs away from the printed side."""
    return point.real, point.imag, 0


def _in_space(corners: Polygon, move: Move) -> list[Vector]:
    return [move(_lifted(corner)) for corner in corners]


def _folding(net: Net, side: Side, share: float, then: Move) -> Move:
    """Turns what lies beyond a side about it, away from the printed side."""
    normals = net.solid.normals
    angle = -share * acos(dot(normals[side.face], normals[net.solid.across[side].face]))
    start, end = map(_lifted, ends(net.faces, side))
    axis = unit(minus(end, start))

    def move(point: Vector) -> Vector:
        offset = minus(point, start)
        along = times(axis, dot(offset, axis))
        swung = plus(times(minus(offset, along), cos(angle)), times(cross(axis, offset), sin(angle)))
        return then(plus(start, plus(along, swung)))

    return move


def _standing(net: Net, faces: dict[int, list[Vector]]) -> tuple[Vector, Vector]:
    """Which ways are up and to the right, when the lid is on top and hinged at the back."""
    across = net.solid.across
    hinge = next(side for each in net.hinges for side in (each, across[each]) if across[side].face == net.lid)
    back = faces[hinge.face]
    right = unit(minus(back[(hinge.number + 1) % len(back)], back[hinge.number]))
    inward = _inward(back)
    angle = acos(dot(net.solid.normals[hinge.face], net.solid.normals[across[hinge].face]))
    return plus(times(inward, -cos(angle)), times(cross(inward, right), -sin(angle))), right


def _lying(net: Net, faces: dict[int, list[Vector]]) -> tuple[Vector, Vector]:
    """Which ways are up and to the right, when the net's middle face is on the table."""
    middle = sum(corners[0] + corners[2] for corners in net.faces.values()) / (2 * len(faces))
    face = min(faces, key=lambda face: round(abs(inner_circle(net.faces[face])[0] - middle), 6))
    runs = [end - start for start, end in sides(net.faces[face])]
    level = max(range(len(runs)), key=lambda side: round(abs(runs[side].real), 6))
    base = faces[face]
    return _inward(base), unit(minus(base[(level + 1) % len(base)], base[level]))


def _inward(corners: list[Vector]) -> Vector:
    return unit(cross(minus(corners[1], corners[0]), minus(corners[2], corners[1])))


def _view(up: Vector, along: Vector) -> Move:
    """To right, down and toward the eye."""
    level = plus(times(cross(up, along), cos(_ROUND)), times(along, sin(_ROUND)))
    eye = plus(times(level, cos(_ABOVE)), times(up, sin(_ABOVE)))
    right = unit(cross(up, eye))
    down = cross(right, eye)
    return lambda point: (dot(point, right), dot(point, down), dot(point, eye))
