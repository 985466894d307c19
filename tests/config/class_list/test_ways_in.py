"""A file, a paste, a flag and a list in YAML give the same class, and none prints a note."""

import json
from pathlib import Path

import pytest

from generator import build_text
from generator.config.class_table import class_table
from generator.config.editing import plain_value, set_value
from tests.support.list_reading import AINO, CLASS, EINO, OILI, SHEETS, UUNO, read
from tests.support.measure import DATA

LISTS = DATA / "inputs/lists"
FOUR = [AINO, EINO, OILI, "Väinö Näyte"]


@pytest.mark.parametrize(
    ("name", "names", "said"),
    [
        ("semicolons.txt", CLASS[:3], [("comma-guessed", 1)]),
        ("sentence.txt", ["Aino", "Eino", "Oili", "Uuno"], []),
        ("surname-like-heading.txt", ["Aino Child", EINO, OILI], [("comma-guessed", 1)]),
        ("surname-like-label.csv", ["Aino Luokka", EINO, OILI], []),
        ("notes.txt", CLASS, [("note-left-out", line) for line in (2, 3, 4)]),
        ("row-for-each-task.csv", CLASS[:2], [("row-skipped", line) for line in (4, 5)]),
        ("meeting.csv", CLASS[:3], [("row-skipped", line) for line in range(10, 15)]),
        ("unknown-heading.txt", ["Leiriläinen", *CLASS[:3]], [("row-doubtful", 1)]),
        ("first-names-in-pairs.txt", ["Eino Aino", "Uuno Oili", "Leo Helmi"], [("comma-guessed", 1)]),
        ("strict.xlsx", FOUR, []),
        ("odd-colour.xlsx", FOUR, []),
        ("flat.fods", [], [("list-is-markup", 1)]),
    ],
)
def test_the_saved_lists(name, names, said):
    assert read((LISTS / name).read_bytes(), name) == (names, said)


def test_pairs_of_first_names_are_settled_by_the_option_that_the_warning_names():
    data = (LISTS / "first-names-in-pairs.txt").read_bytes()
    assert "name-column: all" in class_table(data)["warnings"][0]["fix"]
    assert read(data, name_column="all") == (["Aino", "Eino", "Oili", "Uuno", "Helmi", "Leo"], [])


@pytest.mark.parametrize("text", ["Aino,Eino|Oili,Uuno", "Aino, Eino|Oili|Uuno", "Nimi|Aino, Eino|Oili, Uuno"])
def test_two_first_names_never_become_one_pupil_in_silence(text):
    table = class_table(text.replace("|", "\n"))
    assert "name-column: all" in table["warnings"][0]["fix"]
    assert table["guess"]["answers"][0] == {"value": "all", "label": "Aino · Eino"}


def test_a_surname_may_start_with_an_apostrophe():
    assert read("Etunimi;Sukunimi|Aino;'t Malli|Eino;(ADHD)")[0] == ["Aino 't Malli", "Eino"]


def test_a_sentence_may_have_a_title():
    assert read("Luokka 3B|Aino, Eino ja Oili.") == (["Aino", "Eino", "Oili"], [("row-skipped", 1)])


@pytest.mark.parametrize(
    "markup",
    [
        "<html><body><table><tr><td>Aino</td></tr></table>",
        "Class\n<li>Aino</li>\n<li>Eino</li>",
        '[{"name": "Aino"}, {"name": "Eino"}]',
        "BEGIN:VCARD\nFN:Aino\nEND:VCARD",
    ],
)
def test_markup_is_never_read_as_names(markup):
    for source in (markup, markup.encode()):
        assert [each["code"] for each in class_table(source, "list.xls")["errors"]] == ["list-is-markup"]


@pytest.mark.parametrize(
    "typed",
    [
        "Eino Malli (ADHD, allergia)",
        "Eino (ADHD (lievä)) Malli",
        "Eino Malli (ADHD",
        "Eino Malli – ADHD",
        "Eino Malli -ADHD",
        "Eino Malli- ADHD",
        '"Eino Malli\nADHD"',
        "**Eino Malli** (ADHD)",
        "Eino Malli: ADHD",
        "Eino Malli, ADHD",
        "Eino Malli, Allergia",
        "Eino Malli synt. 1.3.2016",
        "010316A900X Eino Malli",
        "Malli, Eino (ADHD)",
    ],
)
def test_a_note_is_left_out_wherever_it_stands(typed):
    names, said = read(f"Nimi|{AINO}|{typed}|{OILI}|{UUNO}")
    assert names == CLASS
    assert said


@pytest.mark.parametrize("way", ["file", "flag", "line", "block", "items"])
def test_every_way_in_gives_the_same_class_and_prints_no_note(run, write, way):
    typed = [f"{AINO} (easy)", f"{EINO} (ADHD)", f"{OILI} - hard", f"{UUNO} 010316A900X"]
    write("list.txt", "\n".join(typed))
    pupils = {
        "line": ", ".join(typed),
        "block": "|" + "".join(f"\n  {each}" for each in typed),
        "items": "".join(f"\n  - {each}" for each in typed),
    }
    write("t.yaml", f"pupils: {pupils.get(way, 'list.txt')}\npdf-per-pupil: true\n{SHEETS}")
    flags = ["--pupils", ", ".join(typed)] if way == "flag" else []
    built = json.loads(run("build", "t.yaml", "--json", *flags).stdout)
    assert [(sheet["pupil"], sheet["level"]) for sheet in built["sheets"]] == list(
        zip(CLASS, ["easy", "medium", "hard", "medium"], strict=True)
    )
    assert [each["code"] for each in built["warnings"]] == ["note-left-out"] * 2
    written = [path for path in Path("output").rglob("*") if path.is_file()]
    everything = json.dumps(built) + "".join(f"{path}{path.read_bytes()}" for path in written)
    assert EINO in everything
    assert "ADHD" not in everything and "010316" not in everything


def test_a_name_under_its_key_is_printed_as_typed(build):
    names = ["Eino Malli (3B)", "Esimerkki, Aino", "Class 3B", "Oili - hard"]
    built = build(set_value(SHEETS, ["pupils"], [{"name": name} for name in names]))
    assert [sheet["pupil"] for sheet in built["sheets"]] == names
    assert not built["warnings"]


def test_no_typed_item_is_ever_lost(build):
    built = build(f"pupils: [{AINO}, {EINO}, Opettaja, Oppilas 4]\n{SHEETS}")
    assert [sheet["pupil"] for sheet in built["sheets"]] == [AINO, EINO, "Opettaja", "Oppilas 4"]
    assert [each["code"] for each in built["warnings"]] == ["row-doubtful"] * 2


def test_lines_with_no_dashes_are_refused_at_their_line(refuse):
    [error] = refuse((LISTS / "no-dashes.yaml").read_text())
    assert (error["code"], error["line"]) == ("names-need-dashes", 3)


def test_no_part_of_a_note_becomes_a_pupil(refuse):
    assert refuse(f"pupils: [Aino, Eino (ADHD, astma, allergia), Oili]\n{SHEETS}")[0]["code"] == "comma-in-note"
    assert read("Aino [Astma ja Allergia], Eino, ADHD, Oili ja Uuno")[0] == ["Aino", "Eino", "Oili", "Uuno"]


def test_an_edit_does_not_bring_a_note_into_print():
    text = set_value("pupils: Aino (easy), Eino Malli (ADHD) ja Oili.\n", ["pupils", 1, "table"], 2)
    assert plain_value(text)["pupils"] == ["Aino (easy)", {"name": EINO, "table": "2"}, "Oili"]


def test_a_pupil_keeps_the_board_that_was_dealt_while_the_note_was_printed():
    boards = "materials: [{kind: board, generate: 4, per: pupil}]"
    noted, named = (build_text(f"pupils: [{each}]\n{boards}")["sheets"][0] for each in ("Eino (3B)", "name: Eino (3B)"))
    assert (noted["pupil"], noted["id"]) == ("Eino", named["id"])


def test_grades_are_read_only_from_a_column_that_is_named():
    text = f"Nimi;Luokka-aste\n{AINO};3B\n{EINO};4. luokka\n{OILI};\n{UUNO};9"
    assert not any("grade" in pupil for pupil in class_table(text)["pupils"])
    table = class_table(text, choices={"grade-column": "luokka-aste"})
    assert [pupil.get("grade") for pupil in table["pupils"]] == [3, 4, None, None]
    assert [(each["code"], each["line"]) for each in table["warnings"]] == [("unknown-grade", 5)]


@pytest.mark.parametrize("empty", ["\t", ""])
@pytest.mark.parametrize("second", ["helppo", "Tukiopetus, 2 h"])
def test_a_second_column_that_few_pupils_have_is_no_part_of_a_name(second, empty):
    pasted = f"Esimerkki, Aino\t{second}|Malli, Eino{empty}|Koe, Oili{empty}|Keksitty, Uuno{empty}"
    assert read(pasted)[0] == CLASS


@pytest.mark.parametrize("note", [" / tuki", "/tuki", "/ tuki", " \\ tuki", " = tuki", " * tuki", " + avustaja"])
def test_a_note_after_a_sign_is_left_out_with_a_warning(note):
    names, said = read(f"{{a}}|{{e}}{note}|{{o}}|{{u}}")
    assert names == CLASS and [line for _, line in said] == [2]
