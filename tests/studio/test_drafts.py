"""The editors' requests: what goes into the figure editor comes out as the same figure."""

import itertools

import pytest

from generator.config.figures import FigureField
from generator.config.reader import Reader
from generator.studio.app import Studio
from generator.studio.surroundings import as_node

BOARD = "materials: [board]\n"
BLANK = {"title": "", "color": "", "marks": [], "mirrored": False, "turns": 0}


@pytest.fixture(scope="module")
def ask():
    studio = Studio()

    def ask(name, text=BOARD, files=None, **data):
        return studio.handle(name, {"text": text, **data}, files or {})

    return ask


def figure_of(value):
    reader = Reader()
    figure = FigureField().read(as_node(value), reader)
    assert reader.warnings == []
    return figure


def points(figure):
    return [number for stroke in figure.details for point in stroke.points for number in point]


def redrawn(draft, down=0, across=0):
    """As the page sends one that has been drawn anew."""
    cells = [[row + down, column + across] for row, column in draft["cells"]]
    marks = [mark | {"at": [mark["at"][0] + across, mark["at"][1] + down]} for mark in draft["marks"]]
    return {key: each for key, each in draft.items() if key not in ("value", "was")} | {"cells": cells, "marks": marks}


def block(rows, columns):
    return [list(cell) for cell in itertools.product(range(rows), range(columns))]


@pytest.mark.parametrize(("mirror", "turn"), list(itertools.product(["false", "true"], ["0", "90", "180", "270"])))
def test_every_shipped_figure_comes_back_in_every_pose(ask, mirror, turn):
    names = [draft["name"] for each in ask("figures.shipped").data["sets"] for draft in each["figures"]]
    given = [{"shape": name, "mirror": mirror, "turn": turn, "color": "teal"} for name in names]
    drafts = ask("figures.read", value=given).data["figures"]
    written = ask("figures.write", figures=[redrawn(draft, -3, 5) for draft in drafts]).data["values"]
    assert len(written) > 40
    for before, after in zip(map(figure_of, given), map(figure_of, written), strict=True):
        assert (after.shape, after.title, after.color) == (before.shape, before.title, before.color)
        assert points(after) == pytest.approx(points(before), abs=0.011)


def test_details_typed_past_empty_rows_stay_where_they_were(ask):
    given = {"shape": ".../.XX/.XX", "details": ["box 1.2 1.2 0.5 0.6", "line 1 1 3 3"]}
    [draft] = ask("figures.read", value=[given]).data["figures"]
    [written] = ask("figures.write", figures=[redrawn(draft)]).data["values"]
    assert written == {"shape": "XX\nXX\n", "details": ["box 0.2 0.2 0.5 0.6", "line 0 0 2 2"]}


def test_a_saved_set_opens_again_and_builds(ask, build, write):
    drafts = ask("figures.read", set="animals").data["figures"]
    [file] = ask("figures.save-set", figures=[*drafts, drafts[0], BLANK | {"cells": block(1, 4)}]).files.values()
    again = ask("figures.open-set", files={"animals": file}, sets=["animals"]).data["figures"]
    assert [draft["cells"] for draft in again[:8]] == [draft["cells"] for draft in drafts]
    assert [draft["name"] for draft in again[8:]] == ["fish-2", "figure-10"]
    assert again[0]["titles"]["fi"] == "Kala"
    write("own.yaml", file)
    assert build("materials: [{kind: board, set: own.yaml}]")["warnings"] == []


def test_a_bad_set_is_named_with_its_line(ask):
    files = {"own.yaml": b"figures:\n  a: XX\n  b: X.X\n"}
    [problem] = ask("figures.open-set", files=files, sets=["own.yaml"]).data["problems"]
    assert (problem["code"], problem["file"], problem["line"]) == ("figure-in-pieces", "own.yaml", 3)


@pytest.mark.parametrize(
    ("cells", "paper", "cell", "fault"),
    [
        ([], "A4", "", "empty"),
        ([[0, 0], [1, 1]], "A4", "", "pieces"),
        (block(10, 11), "A4", "", "too-many-squares"),
        (block(1, 18), "A4", "", ""),
        (block(1, 19), "A4", "", "too-large"),
        (block(1, 19), "A3", "", ""),
        (block(1, 10), "A4", "20mm", "too-large"),
    ],
)
def test_what_is_wrong_with_a_drawing(ask, cells, paper, cell, fault):
    text = f"paper: {paper}\nrounds: many\nmaterials: [nothing]"
    assert ask("figures.study", text, figure=BLANK | {"cells": cells}, cell=cell).data["fault"] == fault


def test_a_figure_that_cannot_be_read_opens_and_is_kept(ask):
    drafts = ask("figures.read", value=["X.X/X.X", "no-such-figure"]).data["figures"]
    assert [len(draft["cells"]) for draft in drafts] == [4, 0]
    assert [draft["problems"][0]["code"] for draft in drafts] == ["figure-in-pieces", "unknown-figure"]
    assert ask("figures.write", figures=drafts).data["values"] == ["X.X/X.X", "no-such-figure"]
    assert ask("figures.write", figures=[drafts[1], redrawn(drafts[0])]).data == {"faulty": 1}


def test_a_shipped_figure_is_written_out_if_the_lesson_has_taken_its_name(ask):
    drafts = ask("figures.read", f"figures: {{fish: XX}}\n{BOARD}", set="animals").data["figures"]
    fish, dog, *_ = ask("figures.write", figures=drafts).data["values"]
    assert (figure_of(fish).shape.area, dog) == (14, "dog")


@pytest.mark.parametrize(
    ("value", "faces"),
    [
        ("d4, d6", [["1", "2", "3", "4"], ["1", "2", "3", "4", "5", "6"]]),
        ("a b c cat.png", [["a", "b", "c", {"picture": "cat.png"}]]),
        ([{"faces": [{"picture": "cat"}, "go back"]}], [[{"picture": "cat"}, "go back"]]),
    ],
)
def test_dice_in_short_forms(ask, value, faces):
    dice = ask("faces.read", value=value, choices=["packing"]).data["dice"]
    assert [[face.get("text") or {"picture": face["picture"]} for face in die["faces"]] for die in dice] == faces


def test_a_named_figure_made_from_its_shipped_namesake_is_turned_once(ask):
    named = {"fish": {"shape": "fish", "turn": "90"}, "again": "fish"}
    drafts = ask("figures.read", f"figures: {named}\n{BOARD}", value=named, named=True).data["figures"]
    assert [draft["turns"] for draft in drafts] == [1, 1]
