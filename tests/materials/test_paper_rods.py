"""Paper rods, measured from their SVG."""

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
