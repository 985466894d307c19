"""Cuts nets out of an SVG and folds them in three dimensions, with no help from the code that drew them."""

import re
from itertools import combinations
from math import acos, cos, pi, radians, sin, sqrt
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np

from tests.support.measure import loops

NEAR = 0.02  # mm
# The angle between two faces of each regular solid, from a table.
DIHEDRALS = {4: acos(1 / 3), 6: pi / 2, 8: acos(-1 / 3), 12: acos(-1 / sqrt(5)), 20: acos(-sqrt(5) / 3)}
PLACE = re.compile(r"translate\((\S+) (\S+)\)(?: rotate\((\S+)\))? scale\((\S+) .*")


class Writing(NamedTuple):
    text: str
    middle: np.ndarray
    across: np.ndarray
    """The direction of reading."""


def sides(polygon):
    return list(zip(polygon, np.roll(polygon, -1, axis=0), strict=True))


def same(a, b):
    return np.abs(a - b).max() < NEAR


def same_edge(one, other):
    return (same(one[0], other[0]) and same(one[1], other[1])) or (same(one[0], other[1]) and same(one[1], other[0]))


def turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def inside(point, polygon):
    crossings = [
        point[0] < a[0] + (point[1] - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
        for a, b in sides(polygon)
        if (a[1] > point[1]) != (b[1] > point[1])
    ]
    return sum(crossings) % 2 == 1


def area(polygon):
    return abs(sum(turn((0, 0), a, b) for a, b in sides(polygon))) / 2


def crosses_itself(polygon):
    edges = sides(np.array(polygon))
    return any(
        turn(a, b, c) * turn(a, b, d) < -1e-9 and turn(c, d, a) * turn(c, d, b) < -1e-9
        for (a, b), (c, d) in combinations(edges, 2)
    )


def writings(root):
    for element in root.iter():
        if place := PLACE.fullmatch(element.get("transform", "")):
            angle = radians(float(place[3] or 0))
            up = np.array([sin(angle), -cos(angle)])
            middle = np.array([float(place[1]), float(place[2])]) + up * 355 * float(place[4])
            yield Writing(element.get("aria-label"), middle, np.array([cos(angle), sin(angle)]))


class Cutout:
    """What is inside one cut line."""

    def __init__(self, root, cut):
        [outline] = loops(cut)
        self.cut = cut
        self.outline = np.array(outline)

        def within(name):
            found = ([np.array(loop) for loop in loops(e)] for e in root.iter() if e.get("class") == name)
            return [runs for runs in found if inside(np.concatenate(runs).mean(axis=0), self.outline)]

        self.faces = [runs[0] for runs in within("face")]
        self.tabs = [runs[0] for runs in within("tab")]
        self.dashes = within("fold")
        self.folds = [(runs[0][0], runs[-1][-1]) for runs in self.dashes]
        self.writings = [each for each in writings(root) if inside(each.middle, self.outline)]
        self.dots = [(float(e.get("cx")), float(e.get("cy"))) for e in root.iter() if e.tag.endswith("circle")]

    def written_on(self, polygon):
        return [each for each in self.writings if inside(each.middle, polygon)]

    def pips(self, face):
        return sum(inside(dot, face) for dot in self.dots)


def cutouts(svg):
    root = ElementTree.parse(svg).getroot()
    return [Cutout(root, element) for element in root.iter() if element.get("class") == "cut"]


def _kite_dihedral(kite, edge):
    """Three kites meet at the waist: a blunt corner and two side corners. Spherical trigonometry does the rest."""
    angles = []
    for before, at, after in zip(np.roll(kite, 1, axis=0), kite, np.roll(kite, -1, axis=0), strict=True):
        angles.append(acos(_unit(before - at) @ _unit(after - at)))
    _, side, _, blunt = sorted(angles)
    longest = max(np.linalg.norm(a - b) for a, b in sides(kite))
    if np.linalg.norm(edge[0] - edge[1]) > longest - NEAR:
        return acos((cos(blunt) - cos(side) ** 2) / sin(side) ** 2)
    return acos((cos(side) - cos(side) * cos(blunt)) / (sin(side) * sin(blunt)))


def _unit(vector):
    return vector / np.linalg.norm(vector)


def _frame(start, end, toward, normal=None):
    """Axes along an edge, toward a point's side of it, and out of the print."""
    along = _unit(end - start)
    aside = _unit(toward - start - along * ((toward - start) @ along))
    return np.array([along, aside, np.array([0, 0, -1.0]) if normal is None else normal])


def _flat(points):
    """On the table, with x to the right, y down the page and z into it."""
    return np.concatenate([points, np.zeros((*np.shape(points)[:-1], 1))], axis=-1)


class Panel(NamedTuple):
    """A face or a tab, and where it has got to."""

    flat: np.ndarray
    matrix: np.ndarray
    shift: np.ndarray

    def at(self, points):
        return _flat(points) @ self.matrix + self.shift

    @property
    def corners(self):
        return self.at(self.flat)

    @property
    def outward(self):
        return np.array([0, 0, -1.0]) @ self.matrix

    def joined(self, own_edge, polygon, edge, dihedral):
        """The polygon, with `edge` laid on this panel's `own_edge` and bent away from the print."""
        start, end = self.at(np.array(own_edge))
        along, inward, outward = _frame(start, end, self.corners.mean(axis=0), self.outward)
        onward = inward * cos(dihedral) - outward * sin(dihedral)
        facing = -inward * sin(dihedral) - outward * cos(dihedral)
        source = _frame(*_flat(np.array(edge)), _flat(polygon.mean(axis=0)))
        matrix = source.T @ np.array([along, onward, facing])
        assert np.linalg.det(matrix) > 0, "paper cannot be mirrored"
        return Panel(polygon, matrix, start - _flat(edge[0]) @ matrix)


class Model:
    """One die, folded from a whole net, or glued from parts by their letters."""

    def __init__(self, pieces):
        self.count = sum(len(piece.faces) for piece in pieces)
        self.faces = []
        self.tabs = []
        self.piece_of = []
        self._fold(pieces[0], Panel(pieces[0].faces[0], np.eye(3), np.zeros(3)))
        waiting = list(pieces[1:])
        for _ in pieces[1:]:
            piece, panel = next(filter(None, map(self._glued, waiting)))
            waiting.remove(piece)
            self._fold(piece, panel)

    def _dihedral(self, face, edge):
        return DIHEDRALS.get(self.count) or _kite_dihedral(face, edge)

    def _fold(self, piece, first):
        loose = [(face, self.faces) for face in piece.faces if face is not first.flat]
        loose += [(tab, self.tabs) for tab in piece.tabs]
        self.faces.append(first)
        reached = [first]
        for panel in reached:
            self.piece_of.append(piece)
            for edge in sides(panel.flat):
                if not any(same_edge(edge, fold) for fold in piece.folds):
                    continue
                for number, (polygon, kind) in enumerate(loose):
                    if any(same_edge(edge, other) for other in sides(polygon)):
                        kind.append(panel.joined(edge, polygon, edge, self._dihedral(panel.flat, edge)))
                        reached += [kind[-1]] if kind is self.faces else []
                        del loose[number]
                        break
        assert not loose, "a face or a tab hangs by no fold"

    def _glued(self, piece):
        """Where a face of the piece goes, if its letter is on a tab that is in place, or the other way round."""
        theirs = {letter: rest for letter, *rest in lettered_edges(piece)}
        for panel, own in zip(self.faces, self.piece_of, strict=True):
            for letter, face, edge in lettered_edges(own):
                if face is panel.flat and letter in theirs:
                    polygon, other = theirs[letter]
                    return piece, panel.joined(edge, polygon, other[::-1], pi / 2)
        return None

    def faces_at(self, edge):
        return [face for face in self.faces if any(same_edge(edge, side) for side in sides(face.corners))]


def lettered_edges(piece):
    """Each letter by a face's edge or on its tab, with that face and edge."""
    edges = [(face, edge) for face in piece.faces for edge in sides(face)]
    for writing in piece.writings:
        if re.fullmatch("[A-Z]( .*)?", writing.text):
            level = [(face, edge) for face, edge in edges if _unit(edge[1] - edge[0]) @ writing.across > 0.99]
            face, edge = min(level, key=lambda each: np.linalg.norm(np.mean(each[1], axis=0) - writing.middle))
            yield writing.text[0], face, edge


def assert_closed(pieces):
    """Folds the pieces, and returns the model if it is a closed convex solid with one tab at each seam."""
    for piece in pieces:
        assert not crosses_itself(piece.outline)
        parts = sum(map(area, piece.faces + piece.tabs))
        assert abs(area(piece.outline) - parts) < parts / 2000
        assert len(piece.folds) == len(piece.faces) - 1 + len(piece.tabs)
    model = Model(pieces)
    everything = np.concatenate([face.corners for face in model.faces])
    for face in model.faces:
        assert ((everything - face.corners[0]) @ face.outward).max() < NEAR, "the print must be outside"
        assert all(len(model.faces_at(edge)) == 2 for edge in sides(face.corners))
    edges = sum(len(face.flat) for face in model.faces) // 2
    assert len(model.tabs) == edges - (model.count - len(pieces))
    seams = []
    for tab in model.tabs:
        [seam] = [edge for edge in sides(tab.corners) if model.faces_at(edge)]
        assert not any(same_edge(seam, other) for other in seams)
        seams.append(seam)
        [under] = [face for face in model.faces_at(seam) if face.outward @ tab.outward > 0.9999]
        on_it = ((tab.corners - under.shift) @ under.matrix.T)[:, :2]
        drawn_in = on_it + (on_it.mean(axis=0) - on_it) * 0.01
        assert all(inside(corner, under.flat) for corner in drawn_in), "a tab must lie flat under its face"
    return model
