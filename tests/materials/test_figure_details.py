"""Light details on figures."""

import numpy as np
import pytest

from generator.config.shipped_sets import drawings
from generator.resources import templates
from tests.support.measure import bounds, pixels, texts, with_class

BOARD = "rounds: 1\nmaterials: [{{kind: board, figures: [{}]}}]"


def middle_of_detail(svg="output/t-001.svg"):
    """In squares from the figure's top left corner."""
    left, top = bounds(with_class(svg, "figure")[0])[:2]
    x, y, right, bottom = bounds(with_class(svg, "detail")[0])
    return round(((x + right) / 2 - left) / 10, 2), round(((y + bottom) / 2 - top) / 10, 2)


@pytest.mark.parametrize(
    ("keys", "middle"),
    [
        ("shape: XXX/X..", (2.5, 0.5)),
        ("shape: XXX/X.., mirror: yes", (0.5, 0.5)),
        ("shape: XXX/X.., turn: 90", (1.5, 2.5)),
        ("shape: XXX/X.., mirror: yes, turn: 270", (0.5, 2.5)),
        ("shape: .XXX/.X..", (1.5, 0.5)),
    ],
)
def test_a_detail_stays_on_its_square(build, keys, middle):
    build(BOARD.format(f"{{{keys}, details: [silmä 2.5 0.5]}}"), formats="svg")
    assert middle_of_detail() == middle


def test_a_detail_off_the_figure_is_left_out_with_a_warning(build):
    built = build(BOARD.format("{shape: XX/X., details: [line 0.5 1.9 1.9 0.5]}"), formats="svg")
    assert [warning["code"] for warning in built["warnings"]] == ["detail-outside"]
    assert with_class("output/t-001.svg", "detail") == []


@pytest.mark.parametrize(
    ("detail", "advice"), [("eye 1", "eye 1.5 0.5"), ("eey 1 1", "eye"), ("box 1 a 1 1", "box 0.2")]
)
def test_a_mistyped_detail_is_explained(refuse, detail, advice):
    [error] = refuse(BOARD.format(f"{{shape: XX/XX, details: [{detail}]}}"))
    assert error["line"] == 2 and advice in error["fix"]


@pytest.mark.parametrize("name", templates("figures"))
def test_the_shipped_details_lie_on_their_figures(name):
    for figure, drawing in drawings(name).items():
        assert all(stroke.lies_on(drawing.shape) for stroke in drawing.details), figure
        assert drawing.details or name in ("letters", "shapes")


def test_details_survive_the_photocopier_and_hide_no_grid_line(build):
    def black(figure):
        build("theme: ink-saving\n" + BOARD.format(figure))
        return np.asarray(pixels("output/t.pdf")) < 128

    detailed, bare = black("turtle"), black("{shape: turtle, details: []}")
    assert (detailed & ~bare).sum() > 3000
    assert (bare & ~detailed).sum() < 50


def test_no_stepped_shape_is_called_a_circle(build):
    build(BOARD.format("circle"))
    assert "Button" in texts("output/t.pdf")[0]
