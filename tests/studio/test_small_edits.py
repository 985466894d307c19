"""An edit changes only what it names, and a saved or kept lesson has only what it should."""

import io
import re
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import build_text
from generator.config.editing import plain_value, set_value
from generator.studio.app import Studio
from tests.support.measure import DATA

COMMENTED = (DATA / "inputs/configs/commented.yaml").read_text(encoding="utf-8")
TASKS = ["materials", 3, "tasks"]
AREA = "      - area         # practised on Monday\n"
PERIMETER = "      - perimeter    # new this week\n"


def ask(request, text, files=None, **data):
    return Studio().handle(request, {"text": text, **data}, files)


def edited(text, *edits, files=None):
    return ask("editing.edit", text, files, edits=edits).data


def setting(path, value):
    return {"op": "set", "path": path, "value": value}


@pytest.mark.parametrize(
    ("tasks", "lines"),
    [
        (["area", "perimeter", "pack"], AREA + PERIMETER + "      - pack\n"),
        (["perimeter"], PERIMETER),
        (["perimeter", "area"], PERIMETER + AREA),
        (["pack", "perimeter", "area"], "      - pack\n" + PERIMETER + AREA),
        (["area", {"type": "perimeter"}], AREA + "      - type: perimeter    # new this week\n"),
    ],
)
def test_setting_a_list_changes_only_the_entries_that_differ(tasks, lines):
    assert set_value(COMMENTED, TASKS, tasks) == COMMENTED.replace(AREA + PERIMETER, lines)


def test_comments_on_lines_of_their_own_outlast_the_whole_list():
    text = set_value(COMMENTED, ["materials", 2, "dice"], "packing")
    assert "dice: packing\n    # above the first die\n    # above the second die\n" in text


@settings(max_examples=60)
@given(st.lists(st.sampled_from("ABCDEFGH"), min_size=1, unique=True))
def test_each_pupil_who_stays_keeps_their_own_comment_and_nobody_gets_anothers(names):
    text = "pupils:\n" + "".join(f"  - {name}  # of {name}\n" for name in "ABCDE") + "materials: [grid]\n"
    changed = set_value(text, ["pupils"], names)
    assert plain_value(changed)["pupils"] == names
    assert re.findall(r"(\w)  # of (\w)", changed) == [(name, name) for name in names if name in "ABCDE"]


def test_items_that_a_form_sends_back_keep_the_teachers_spelling():
    text = "support: [Capitals]\npupils:\n  - Aino: helppo\nmaterials: [grid]\n"
    values = edited(text)["values"]
    pupils = [*values["pupils"], {"name": "Eino"}]
    edits = setting(["support"], [*values["support"], "large"]), setting(["pupils"], pupils)
    assert edited(text, *edits)["text"] == text.replace("ls]", "ls, large]").replace("ppo\n", "ppo\n  - Eino\n")


def test_the_tasks_that_a_form_starts_from_are_those_of_a_pupil_with_nothing_of_their_own():
    text = "pupils: [{name: Aino, support: fewer}, Eino]\nmaterials: [{kind: worksheet, per: pupil}]"
    shown = [ask("lesson.preview", text, spot={"sheet": sheet}).data["page"]["implied"] for sheet in (0, 1)]
    assert shown[0]["count"] == shown[1]["count"] == str(len(build_text(text)["sheets"][1]["tasks"]))


def retitled(draft, title):
    return {key: each for key, each in draft.items() if key != "value"} | {"title": title, "titles": None}


def test_a_retitled_figure_keeps_its_name_as_its_shape():
    [fish] = ask("figures.read", COMMENTED, value=["fish"]).data["figures"]
    written = ask("figures.write", COMMENTED, figures=[retitled(fish, "Pike"), retitled(fish, "")]).data["values"]
    assert written[0] == {"shape": "fish", "title": "Pike"}
    assert "title" not in written[1] and "X" in written[1]["shape"]


def test_renamed_figures_are_renamed_wherever_they_are_used():
    text = (
        "figures:\n  bar: XXXX  # mine\n  ell: X./XX\n  tall: {shape: bar, turn: 90}\n"
        "materials:\n  - {kind: board, figures: [Bar, {shape: ell, title: L}, tall, fish]}  # ours\n"
    )
    drafts = ask("figures.read", text, value=plain_value(text)["figures"], named=True).data["figures"]
    drafts[0]["name"], drafts[1]["name"] = "ell", "bar"
    written = ask("figures.write", text, figures=drafts).data
    rename = {"op": "rename", "path": ["figures"], "names": written["renamed"]}
    changed = edited(text, rename, setting(["figures"], dict(zip(written["names"], written["values"], strict=True))))
    assert changed["text"] == re.sub("(?i)bar|ell", lambda name: "bar" if name[0] == "ell" else "ell", text)


def test_a_teachers_own_set_is_changed_in_its_file():
    files = {"own.yaml": b"# Ours\nfigures:\n  a: XX/XX  # square\n  b: XXX\n"}
    drafts = ask("figures.read", "", files, set="own.yaml", inPlace=True).data["figures"]
    reply = ask("figures.write-set", "", files, set="own.yaml", figures=[drafts[0], retitled(drafts[1], "Bar")])
    assert reply.files == {"own.yaml": files["own.yaml"].replace(b"b: XXX", b"b:\n    shape: XXX\n    title: Bar")}


def test_figures_that_give_way_to_a_set_are_told_of():
    assert "Undo" in edited(COMMENTED, setting(["materials", 1, "set"], ["animals"]))["replaced"]
    assert "replaced" not in edited(COMMENTED, setting(["materials", 0, "set"], ["animals"]))


def test_a_saved_lesson_has_only_the_files_that_it_names():
    text = "theme: ours.yaml\n# cat.png was here\nmaterials: [{kind: dice, dice: [1 2 3 bobcat.png]}]"
    files = {"ours.yaml": b"font: Ours.ttf", "Ours.ttf": b"", "cat.png": b"", "bobcat.png": b""}
    saved = ask("saving.save", text, files).files["lesson.zip"]
    assert set(zipfile.ZipFile(io.BytesIO(saved)).namelist()) == {"lesson.yaml", *files} - {"cat.png"}


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("pupils:\n  - Aino  # Eino's twin\n  # and Eino\n  - Eino\nmaterials: [grid]", "2"),
        ("pupils: Aino, Eino\nmaterials: [{kind: board, figures: [{shape: XX, by: Aino}]}]", "2"),
        ("pupils: class.txt\nmaterials: [grid]", "2"),
        ("pupils:\n- Aino\n\n- Eino\nmaterials: [grid", None),
    ],
)
def test_a_lesson_without_its_names_has_none(text, count):
    kept = ask("editing.edit", text, {"class.txt": b"Aino\nEino"}, nameless=True).data["nameless"]
    assert not re.search("Aino|Eino", kept["text"])
    assert "materials: [" in kept["text"]
    assert kept["files"] == []
    assert count is None or plain_value(kept["text"])["pupils"] == count


@pytest.mark.parametrize("text", ["pupils: 24  # or names\nmaterials: [grid]", "pupils: 24\nmaterials: [grid"])
def test_a_count_is_no_names(text):
    assert "nameless" not in ask("editing.edit", text, nameless=True).data


@pytest.mark.parametrize(("material", "seed"), [("{kind: board, set: animals}", None), ("worksheet", "8")])
def test_dealing_again_gives_a_seed_only_if_that_changes_the_sheets(material, seed):
    assert ask("printing.deal", f"seed: 7\nmaterials: [dice, {material}]").data == {"seed": seed}
