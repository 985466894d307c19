"""A cube in several pieces, for one whose net is larger than the paper."""

from generator.geometry.nets import Net, ends, laid_flat, tab, turned
from generator.geometry.solids import CUBE, Side, solid

# Faces n and 5 - n are opposite, so 0, 1 and 2 stand for the cube's three axes.
_PIECES = {
    2: ((0, 1, 4), (5, 2, 3)),
    3: ((0, 1), (4, 2), (3, 5)),
    6: tuple((face,) for face in range(CUBE)),
}
"""For each number of parts, their faces. Those after the first hang from the first."""

PART_COUNTS = tuple(_PIECES)


def _axis(face: int) -> int:
    return min(face, CUBE - 1 - face)


def cube_parts(count: int, tab_depth: float) -> list[Net]:
    """Each part lies with its longer side across.

    A face has its tabs toward the next axis, on two opposite sides. So a single face with its
    tabs is no wider than the cube, and every edge gets exactly one tab.
    """
    cube = solid(CUBE)
    tabbed = [side for side, other in cube.across.items() if _axis(other.face) == (_axis(side.face) + 1) % 3]
    parts = []
    for first, *others in _PIECES[count]:
        joined = [side for side, other in cube.across.items() if side.face == first and other.face in others]
        faces, hinges = laid_flat(cube, joined, first)
        own = [side for side in tabbed if side.face in faces]
        upright: Side = (joined or own)[0]
        start, end = ends(faces, upright)
        faces = turned(faces, 1j / (end - start))
        seams = [side for side in own if cube.across[side].face not in faces]
        parts.append(Net(cube, faces, hinges, {side: tab(faces, side, tab_depth) for side in seams}))
    return parts
