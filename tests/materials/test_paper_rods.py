"""Paper rods, measured from their SVG."""

from collections import Counter
from xml.etree import ElementTree

import numpy as np
import pytest

from tests.support.measure import loops, middle, size, with_class
from tests.support.paper_model import inside, writings

FIRST = "output/t-001.svg"


@pytest.mark.parametrize(
    ("colors", "longest"),
    [
        ("hungarian", ["purple", "black", "dark red", "dark blue", "orange"]),
        ("cuisenaire", ["dark green", "black", "brown", "blue", "orange"]),
    ],
)
def test_all_ten_rods_are_at_true_size_and_named(build, colors, longest):
    build(f"rod-colors: {colors}\nmaterials: [{{kind: rods, lengths: all}}]", formats="svg")
    rods = {size(rod): loops(rod)[0] for rod in with_class(FIRST, "rod")}
    assert list(rods) == [(10 * length, 10) for length in range(1, 11)]
    written = list(writings(ElementTree.parse(FIRST).getroot()))
    on_rods = [[each.text for each in written if inside(each.middle, rod)] for rod in rods.values()]
    assert on_rods[5:] == [[str(length), name] for length, name in enumerate(longest, 6)]


def test_without_colour_the_ten_rods_have_ten_patterns_and_none_is_a_row_of_dashes(build):
    build("theme: ink-saving\nmaterials: [{kind: rods, lengths: all}]", formats="svg")
    paths = [e for e in ElementTree.parse(FIRST).iter() if e.tag.endswith("path") and e.get("stroke")]
    marks = set()
    for rod in {size(rod): loops(rod)[0] for rod in with_class(FIRST, "rod")}.values():
        strokes = [np.array(loops(path)[0]) for path in paths if inside(middle(path), rod)]
        assert all(np.ptp(stroke[:, 1]) > 0.9 for stroke in strokes)
        marks.add(str([np.round(stroke - stroke[0], 1).tolist() for stroke in strokes]))
    assert len(marks) == 10


def centimetre_steps(start, end):
    """A straight line as steps of 1 cm, each named by its middle."""
    steps = round(np.linalg.norm(np.subtract(end, start)) / 10)
    return [tuple(np.round(np.add(start, np.subtract(end, start) * (n + 0.5) / steps), 1)) for n in range(steps)]


@pytest.mark.parametrize(("material", "count"), [("{kind: rods, sets: 6}", 6 * 23), ("home-sheet", 23)])
def test_every_edge_of_a_rod_is_cut_once_and_neighbours_share_theirs(build, material, count):
    assert len(build(f"materials: [{material}]", formats="svg")["sheets"][0]["pages"]) == 1
    outlines = [loops(rod)[0] for rod in with_class(FIRST, "rod")]
    sides = [(corners[n - 1], corners[n]) for corners in outlines for n in range(4)]
    edges = Counter(step for side in sides for step in centimetre_steps(*side))
    [layer] = [each for each in ElementTree.parse(FIRST).getroot() if each.get("id") == "cuts"]
    cuts = Counter(step for path in layer for line in loops(path) for step in centimetre_steps(*line))
    assert len(outlines) == count
    assert cuts == dict.fromkeys(edges, 1)
    assert cuts.total() < 0.65 * edges.total()
