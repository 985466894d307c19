"""Whether a lesson has names goes by what its text and its files hold."""

import pytest
import yaml

from generator.studio.app import Studio

SET = """figures:  # ours
  hat: {shape: XX/XX, by: Aino}
  boot:
    By: Eino
    shape: X./XX
"""
BOARD = "pupils: 2\nmaterials: [{kind: board, set: ours.yaml}]\n"


def nameless(text, files):
    return Studio().handle("editing.edit", {"text": text, "nameless": True}, files).data.get("nameless")


def test_a_set_is_kept_without_its_authors():
    kept = nameless(BOARD, {"ours.yaml": SET.encode()})
    rest = "figures:  # ours\n  hat: {shape: XX/XX}\n  boot:\n    shape: X./XX\n"
    assert kept == {"text": BOARD, "files": [], "rewritten": {"ours.yaml": rest}}
    assert nameless(BOARD, {"ours.yaml": rest.encode()}) is None


@pytest.mark.parametrize("broken", [SET + "  - [", SET.replace("Aino}", "Aino")])
def test_authors_go_from_text_that_is_no_yaml_too(broken):
    kept = repr(nameless(BOARD + broken, {"ours.yaml": broken.encode()}))
    assert "boot" in kept and "Aino" not in kept and "Eino" not in kept


def test_a_file_that_the_lesson_does_not_name_yet_may_be_a_class_list():
    kept = nameless("materials: [grid]", {"3B.csv": b"Aino\nEino", "cat.svg": b"<svg/>"})
    assert kept["files"] == ["cat.svg"]


@pytest.mark.parametrize(
    "text",
    [
        "pupils: [Aino, Eino]  # Eino is new\nmaterials: [grid]  # ours\n",
        "materials: [grid]  # ours\nPupils:  # Aino's class\n  - Aino  # Eino's twin\n  # Oili left\n  - Eino",
        "{materials: [grid], pupils: [Aino, Eino]}  # ours",
        "{pupils: [Aino, Eino], materials: [grid]}  # ours",
    ],
)
def test_the_comments_among_the_pupils_go_with_them_and_the_others_stay(text):
    kept = nameless(text, {})["text"]
    assert yaml.safe_load(kept) == {"pupils": 2, "materials": ["grid"]}
    assert "# ours" in kept and not any(name in kept for name in ("Aino", "Eino", "Oili"))
