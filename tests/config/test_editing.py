"""Edits of a config's text: the value changes as asked, and nothing else does."""

import copy
import json
import re
from textwrap import dedent

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.config.editing import insert_value, move_value, plain_value, remove_value, set_value
from generator.config.files import decode_text
from generator.config.locating import paths_at
from generator.resources import ready_configs
from generator.text.errors import RodprintError
from tests.support.measure import DATA

LESSON = dedent("""\
    # A lesson
    Group_Size: 4   # at one table
    pupils: [Aino, Eino]

    materials:
      # first the boards
      - kind: board
        cell: 15mm  # large
        # per: pupil
      - grid  # spare
      - {kind: dice, size: 2cm}
    # the end
    """)


def changed(old, new):
    assert old in LESSON
    return LESSON.replace(old, new)


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        (["group-size"], 3, "4   #", "3   #"),
        (["title"], "Tunti: #2", "Eino]\n", 'Eino]\ntitle: "Tunti: #2"\n'),
        (["title"], "null", "Eino]\n", 'Eino]\ntitle: "null"\n'),
        (["two-sided"], True, "Eino]\n", "Eino]\ntwo-sided: true\n"),
        (["pupils", 1], "Esimerkki, Eino", "Eino]", '"Esimerkki, Eino"]'),
        (["pupils", 0, "level"], "easy", "[Aino,", "[{name: Aino, level: easy},"),
        (["pupils"], [{"name": "A", "table": 2}], " [Aino, Eino]", "\n  - name: A\n    table: 2"),
        (["figures", "My Boat"], "XXX\n.X.\n", "Eino]\n", "Eino]\nfigures:\n  My Boat: |\n    XXX\n    .X.\n"),
        (["materials", 0, "cell"], "1cm", "15mm", "1cm"),
        (["materials", 0, "cell"], None, "    cell: 15mm  # large\n", ""),
        (["materials", 0, "kind"], None, "- kind: board\n    cell", "- cell"),
        (["materials", 0, "set"], ["a", "b"], "# large\n", "# large\n    set: [a, b]\n"),
        (["materials", 1, "cell"], 5, "- grid  # spare", "- kind: grid  # spare\n    cell: 5"),
        (["materials", 2, "size"], None, ", size: 2cm", ""),
        (["materials", 2, "dice", 0, "name"], "x", "2cm}", "2cm, dice: [{name: x}]}"),
    ],
)
def test_a_value_is_set_with_the_least_change(path, value, old, new):
    assert set_value(LESSON, path, value) == changed(old, new)


def test_items_are_added_moved_and_removed_with_the_comments_kept():
    board = "  # first the boards\n  - kind: board\n    cell: 15mm  # large\n    # per: pupil\n"
    grid = "  - grid  # spare\n"
    assert move_value(LESSON, ["materials"], 0, 1) == changed(board + grid, grid + board)
    assert move_value(LESSON, ["pupils"], 1, 0) == changed("Aino, Eino", "Eino, Aino")
    assert insert_value(LESSON, ["materials"], 0, {"kind": "rods"}) == changed(board, "  - kind: rods\n" + board)
    assert insert_value(LESSON, ["materials"], 1, "rods") == changed(grid, "  - rods\n" + grid)
    assert insert_value(LESSON, ["pupils"], None, "Oili") == changed("Eino", "Eino, Oili")
    assert remove_value(LESSON, ["materials", 1]) == changed(grid, "")
    assert remove_value(LESSON, ["materials", 1, "cell"]) == LESSON


@pytest.mark.parametrize(
    ("text", "path", "value", "result"),
    [
        ("", ["title"], "A", "title: A\n"),
        ("# note", ["materials", 0, "kind"], "grid", "# note\nmaterials:\n  - kind: grid\n"),
        ("title: Tehtävä #1 # note\r\n", ["title"], "A", "title: A # note\n"),
        ("title:   # note\nseed:2\n", ["title"], "A", "title: A   # note\nseed:2\n"),
        ("title: “A”\nseed:2\n", ["seed"], 3, "title: “A”\nseed: 3\n"),
        ("pupils:\n- Aino: easy\n", ["pupils", 0, "table"], 2, "pupils:\n- name: Aino\n  level: easy\n  table: 2\n"),
        ("materials: grid\n", ["materials", 0, "cell"], 5, "materials:\n  - kind: grid\n    cell: 5\n"),
        ("faces: 1 2 3 # note\n", ["faces", 1], "a b", "faces: [1, a b, 3] # note\n"),
        ("figures:\n  a:\n    .#\n    ##\n", ["figures", "b"], "XX", "figures:\n  a:\n    .#\n    ##\n  b: XX\n"),
        ("figures:\n  A: XX\n", ["figures", "a", "color"], "red", "figures:\n  A:\n    shape: XX\n    color: red\n"),
        ("a: &a {x: 1}\nb: *a # note\n", ["a", "x"], 2, "a: &a {x: 2}\nb: {x: 1} # note\n"),
        ("a: &a {x: 1}\nb: {<<: *a}\n", ["b", "x"], 2, "a: &a {x: 1}\nb: {<<: *a, x: 2}\n"),
    ],
)
def test_short_forms_repairs_and_aliases(text, path, value, result):
    assert set_value(text, path, value) == result


def test_what_cannot_be_edited_is_said():
    with pytest.raises(RodprintError):
        set_value("pupils: [Aino", ["title"], "A")
    with pytest.raises(IndexError):
        set_value(LESSON, ["materials", 5, "cell"], "5")


def test_an_errors_place_leads_to_its_value(refuse):
    text = changed("15mm", "15 px").replace("2cm", "2cm, sise: 1").replace("grid", "gird")
    paths = paths_at(text, [(error["line"], error["column"]) for error in refuse(text)])
    assert paths == [["materials", 0, "cell"], ["materials", 1], ["materials", 2, "sise"]]
    assert paths_at("figures:\n  a: |\n    XX\n    X,\n", [(4, 5)]) == [["figures", "a"]]
    assert paths_at("pupils: [Aino", [(1, 9)]) == [[]]


@pytest.mark.parametrize("name", ready_configs())
def test_a_ready_config_is_as_it_was_when_an_edit_is_taken_back(name):
    text = ready_configs()[name].read_text(encoding="utf-8")
    assert remove_value(set_value(text, ["list-sheet"], "3B"), ["list-sheet"]) == text
    assert remove_value(insert_value(text, ["materials"], 0, {"kind": "grid"}), ["materials", 0]) == text


def _texts():
    files = [DATA / "format-1/config.yaml", *DATA.glob("samples/*.yaml"), *DATA.glob("inputs/valid-yaml/*")]
    files += [*DATA.glob("inputs/configs/same/*"), *DATA.glob("inputs/configs/same-or-refused/[ht]*")]
    texts = [decode_text(path.read_bytes(), path.name)[0] for path in sorted(files)]
    lesson = plain_value((DATA / "samples/lesson.yaml").read_text(encoding="utf-8"))
    return [
        LESSON,
        *texts,
        json.dumps(lesson, indent=2),
        yaml.safe_dump(lesson),
        yaml.safe_dump(lesson, canonical=True),
    ]


def _containers(value, path=()):
    is_a_pupil = path[:-1] == ("pupils",)  # any one key there is a name, as in "Aino: easy"
    if not isinstance(value, str) and not is_a_pupil:
        yield path, value
        for step in value if isinstance(value, dict) else range(len(value)):
            yield from _containers(value[step], (*path, step))


TEXT = st.text(st.characters(exclude_categories=["Cs"]), max_size=8) | st.text("X.# \n:-,'\"“”\\[a", max_size=12)
KEY = st.sampled_from(["title", "shape", "faces", "zz", "name"])
VALUE = st.recursive(
    TEXT, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEY, inner, max_size=2), max_leaves=4
)


@pytest.mark.large
@settings(max_examples=400)
@given(st.sampled_from(_texts()), st.data())
def test_any_edits_give_what_they_give_on_plain_data(text, data):
    for _ in range(3):
        config = plain_value(text)
        path, container = data.draw(st.sampled_from(list(_containers(config))))
        before = copy.deepcopy(config)
        steps = list(container) if isinstance(container, dict) else list(range(len(container)))
        action = data.draw(st.sampled_from(["add", "set", "remove", "move"] if steps else ["add"]))
        value = data.draw(st.fixed_dictionaries({"kind": TEXT}) if path == ("materials",) else VALUE)
        step = data.draw(st.sampled_from(steps)) if steps else 0
        old = text
        if action == "remove" or (not path and step == "materials"):
            del container[step]
            text = remove_value(text, [*path, step])
        elif action == "set":
            container[step] = value
            text = set_value(text, [*path, step], value)
        elif isinstance(container, dict):
            key = data.draw(KEY)
            container[key] = value
            text = set_value(text, [*path, key], value)
        elif action == "add":
            container.insert(step, value)
            text = insert_value(text, path, step, value)
        else:
            to = data.draw(st.sampled_from(steps))
            container.insert(to, container.pop(step))
            text = move_value(text, path, step, to)
        assert plain_value(text) == config, (old, before)
        notes = re.findall(r"(?m)^# \w.*", old)
        assert [note for note in notes if note not in text] == []
