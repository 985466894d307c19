"""The studio's requests, with no browser and no socket."""

import gc
import io
import json
import re
import zipfile
from pathlib import Path

import pytest

from generator import build_text, limits
from generator.config.editing import plain_value
from generator.materials.kinds import KINDS
from generator.materials.lesson import Lesson
from generator.resources import ready_configs
from generator.studio.app import Studio, UnknownRequestError
from generator.studio.pictures import subjects
from generator.studio.start import start_data
from generator.text.languages import language_codes, language_files
from generator.text.wording import BLANK, PLURAL_ENDING
from tests.support.measure import DATA, ROOT, labels, texts

WORKSHEETS = "pupils: [Aino, Eino, Olga]\nmaterials:\n  - {kind: worksheet, per: pupil, count: 2}\n  - kind: grid\n"
SAID = re.compile(r'\bsay\(\s*"([\w.-]+)"')  # say("class.names")


@pytest.fixture(scope="module")
def start():
    return start_data(())


@pytest.fixture
def ask():
    studio = Studio()
    return lambda request, files=None, **data: studio.handle(request, data, files)


def zip_of(files):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return output.getvalue()


def words_of(reply):
    return " ".join(labels(io.BytesIO(reply.files["page.svg"])))


def test_the_start_data_has_every_language_kind_and_ready_config(start):
    assert json.loads(json.dumps(start))["ready"].keys() == ready_configs().keys()
    assert tuple(start["languages"]) == language_codes()
    for words in start["languages"].values():
        assert [kind["name"] for kind in words["kinds"]] == list(KINDS)
        assert all(entry["title"] != name and entry["description"] for name, entry in words["gallery"].items())


def test_pictures_that_are_baked_in_are_those_that_the_server_draws(ask, monkeypatch):
    assert {"class-kit", "kind:dice"} <= set(subjects())
    monkeypatch.setattr("generator.studio.start.subjects", lambda: ["class-kit", "kind:dice"])
    baked = start_data(["fi"])
    for subject, count in (("class-kit", 3), ("kind:dice", 1)):
        drawn = ask("pictures.draw", subject=subject, language="fi").data["pictures"]
        assert len(drawn) == count
        # English was not drawn, so it borrows.
        assert [baked["pictures"][place] for place in baked["languages"]["en"]["pictures"][subject]] == drawn
        assert ask("pictures.draw", subject=subject, language="en").data["pictures"] != drawn


def test_every_phrase_that_the_page_says_is_in_english_and_finnish():
    english = language_files("en", "studio")
    finnish = language_files("fi", "studio")
    said = {
        key for path in (ROOT / "generator/studio/page").rglob("*.js") for key in SAID.findall(path.read_text("utf-8"))
    }
    assert len(said) > 50
    assert said <= english.keys()
    assert {PLURAL_ENDING.sub("", key) for key in english} == {PLURAL_ENDING.sub("", key) for key in finnish}
    for key in english.keys() & finnish.keys():
        assert set(BLANK.findall(english[key])) - {"n"} == set(BLANK.findall(finnish[key])) - {"n"}, key


@pytest.mark.parametrize("name", KINDS)
def test_any_kind_can_be_added_to_a_lesson(ask, start, name):
    kind = next(each for each in start["languages"]["en"]["kinds"] if each["name"] == name)
    edit = {"op": "insert", "path": ["materials", 2], "value": kind["starter"]}
    text = ask("editing.edit", text=WORKSHEETS, edits=[edit]).data["text"]
    reply = ask("lesson.preview", text=text, spot={"material": 2})
    assert reply.data["problems"] == []
    assert reply.data["page"]["spot"]["material"] == 2


def test_the_forms_get_values_in_our_spelling(ask):
    text = """
        Language: Suomi
        paper: letter
        support: large print
        pupils: {Aino: helppo, Eino: 3}
        packing_dice: {punainen: ei}
        materials:
          - Grid
          - {kind: worksheet, tasks: area perimeter, level: VAIKEA, count: lots}
          - {kind: board, set: my figures.yaml, show-area: kyllä}
    """
    assert ask("editing.edit", text=text).data["values"] == {
        "language": "fi",
        "paper": "Letter",
        "support": ["large"],
        "pupils": [{"name": "Aino", "level": "easy"}, {"name": "Eino", "level": "hard"}],
        "packing-dice": {"red": "none"},
        "materials": [
            {"kind": "grid"},
            {"kind": "worksheet", "tasks": ["area", "perimeter"], "level": "hard", "count": "lots"},
            {"kind": "board", "set": ["my figures.yaml"], "show-area": "true"},
        ],
    }


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("24", "24"), ("3B.xlsx", {"file": "3B.xlsx"}), ("Aino, Eino", [{"name": "Aino"}, {"name": "Eino"}])],
)
def test_a_class_is_a_count_a_file_or_pupils(ask, typed, shown):
    assert ask("editing.edit", text=f"pupils: {typed}").data["values"]["pupils"] == shown


def test_giving_a_key_removes_those_that_exclude_it(ask):
    text = "materials:\n  - kind: board  # mine\n    set: animals\n    per: pupil\n"
    edits = [{"op": "set", "path": ["materials", 0, key], "value": "6"} for key in ("generate", "copies")]
    edited = ask("editing.edit", text=text, edits=edits).data["text"]
    assert plain_value(edited)["materials"] == [{"kind": "board", "generate": "6", "copies": "6"}]
    assert "# mine" in edited


def test_a_preview_shows_one_sheet_and_lists_the_rest(ask):
    reply = ask("lesson.preview", text=WORKSHEETS, spot={"sheet": 1})
    assert [len(sheets) for sheets in reply.data["sheets"]] == [3, 1]
    assert reply.files["page.svg"].count(b"<path") > 10
    assert build_text(WORKSHEETS)["sheets"][1]["id"] in words_of(reply)


def test_a_preview_is_not_held_up_by_the_other_sheets(ask):
    """The second pupil's name is too long for its line, which only laying out that sheet can tell."""
    text = f"pupils: [Aino, {'W' * 100}]\nmaterials: [{{kind: grid, per: pupil}}]\npaper: A5"
    first, second = (ask("lesson.preview", text=text, spot={"sheet": sheet}).data for sheet in (0, 1))
    assert first["problems"] == []
    assert [problem["code"] for problem in second["problems"]] == ["text-too-small"]


def test_a_page_that_is_gone_gives_the_nearest(ask):
    reply = ask("lesson.preview", text=WORKSHEETS, spot={"material": 9, "sheet": 9, "page": 9, "key": True})
    assert reply.data["page"]["spot"] == {"material": 1, "sheet": 0, "page": 0, "key": False, "marking": False}


def test_problems_have_their_paths_and_the_language_of_the_page(ask):
    text = "language: en\nmaterials:\n  - kind: grid\n  - kind: dice\n    size: big\n    style: flat\n"
    english, finnish = (ask("lesson.preview", text=text, language=code).data["problems"] for code in ("en", "fi"))
    assert [each["path"] for each in finnish] == [["materials", 1, "size"], ["materials", 1, "style"]]
    assert all(each["fix"] for each in finnish)
    assert english[0]["cause"] != finnish[0]["cause"]


def test_a_lesson_can_name_no_file_of_the_computer(ask, write):
    secret = write("secret.txt", "Salainen Nimi\n").resolve()
    for name in (secret, "secret.txt"):
        reply = ask("lesson.preview", text=f"pupils: {name}\nmaterials: [{{kind: grid, per: pupil}}]")
        assert [each["code"] for each in reply.data["problems"]] == ["no-such-file"]


@pytest.mark.large
def test_no_lesson_outlives_its_request(ask):
    def alive():
        gc.collect()
        return sum(isinstance(each, Lesson) for each in gc.get_objects())

    before = alive()
    for number in range(20):
        assert ask("lesson.preview", text=f"title: Edit {number}\n{WORKSHEETS}").files
    assert alive() == before


def test_progress_can_stop_a_job():
    def stop(stage, done, total):
        raise KeyboardInterrupt

    studio = Studio()
    data = {"text": WORKSHEETS, "part": "pupils"}
    with pytest.raises(KeyboardInterrupt):
        studio.handle("printing.make", data, {}, stop)
    made = studio.handle("printing.make", data).files["lesson.pdf"]
    assert texts(made) == texts(build_text(WORKSHEETS)["files"]["lesson.pdf"])


def test_each_pupil_can_have_a_pdf(ask):
    files = ask("printing.make", text=f"pdf-per-pupil: true\n{WORKSHEETS}", part="each", name="3B").files
    archive = zipfile.ZipFile(io.BytesIO(files["3B-pupils.zip"]))
    assert archive.namelist() == [f"3B-pupil-{name}.pdf" for name in ("Aino", "Eino", "Olga")]


@pytest.mark.parametrize("path", sorted((DATA / "inputs").glob("[ce][lx][ap]*/*")), ids=lambda path: path.name)
def test_the_rows_of_a_class_list_hold_all_its_pupils(ask, path):
    table = ask("pupils.table", {path.name: path.read_bytes()}).data["table"]
    if question := table["question"]:
        choices = {question["option"]: question["answers"][-1]["value"]}
        table = ask("pupils.table", {path.name: path.read_bytes()}, choices=choices).data["table"]
    assert table["pupils"]
    assert [row["pupil"] for row in table["rows"] if row["pupil"]] == table["pupils"]


def test_a_saved_lesson_of_format_1_opens_and_builds(ask, run):
    stored = DATA / "format-1-studio/lesson.zip"
    opened = ask("saving.open", {stored.name: stored.read_bytes()})
    assert opened.data["name"] == "Tiistai-3B"
    assert "# tähtinoppa" in opened.data["text"]
    assert sorted(opened.files) == ["class.csv", "star.png"]
    made = ask("printing.make", opened.files, text=opened.data["text"], part="pupils").files["lesson.pdf"]
    zipfile.ZipFile(stored).extractall()
    run("build", "Tiistai-3B.yaml", "-f", "pdf")
    assert texts(made) == texts(Path("output/Tiistai-3B.pdf"))
    assert "Olga Kokeilu" in texts(made)[2]


def test_the_zip_of_everything_opens_as_its_lesson(ask):
    files = {"class.txt": b"Aino\nEino\n"}
    text = WORKSHEETS.replace("[Aino, Eino, Olga]", "class.txt")
    opened = ask("saving.open", ask("printing.make", files, text=text, part="all", name="Week 3").files)
    assert opened == ({"name": "Week-3", "text": text}, files)


def test_games_are_told_from_a_lesson_even_in_a_zip(ask):
    games = {"table1.yaml": b"players: [{name: Aino}]", "table2.pdf": b"%PDF-1.4"}
    assert ask("saving.open", games) == ({"games": True}, games)
    assert ask("saving.open", {"3B.zip": zip_of(games)}) == ({"games": True}, games)
    assert ask("saving.open", games | {"monday.yaml": b"materials: [grid]"}).data["name"] == "monday"


def test_no_phrase_ends_like_a_plural_unless_it_is_one():
    english = language_files("en", "studio")
    assert [key for key in english if PLURAL_ENDING.sub("", key) not in english] == []


def test_a_zipped_folder_opens_with_paths_from_its_config(ask):
    files = {
        "3B/monday.yaml": "title: Äidit\nmaterials: [grid]".encode("utf-16"),
        "3B/theme.yaml": b"accent: teal",
        "3B/pictures/cat.png": b"cat",
        "__MACOSX/3B/._monday.yaml": b"\0",
        "../outside.png": b"",
    }
    opened = ask("saving.open", {"3B.zip": zip_of(files)})
    assert opened.data["text"].startswith("title: Äidit")
    assert sorted(opened.files) == ["pictures/cat.png", "theme.yaml"]


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ({"lesson.zip": b"PK\x03\x04"}, "not-a-zip"),
        ({"lesson.zip": zip_of({"a.yaml": "materials: [grid]" * 50})[:60] + b"x" * 200}, "not-a-zip"),
        ({"class.csv": b"Aino\n"}, "not-a-lesson"),
        ({"theme.yaml": b"accent: teal"}, "not-a-lesson"),
        ({"a.yaml": b"materials: [grid]", "b.yaml": b"materials: [dice]"}, "several-lessons"),
        ({"a.yaml": b"#" * (1024 * limits.TEXT_FILE_KB.most + 1)}, "over-limit"),
    ],
)
def test_what_is_no_lesson_is_refused_with_a_fix(ask, files, code):
    [problem] = ask("saving.open", files).data["problems"]
    assert problem["code"] == code
    assert problem["fix"]


def test_a_zip_that_unpacks_too_large_is_refused(ask, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_KB", limits.REQUEST_KB._replace(most=10))
    packed = zip_of({"a.yaml": "materials: [grid]", "cat.png": bytes(20_000)})
    assert ask("saving.open", {"a.zip": packed}).data["problems"][0]["code"] == "over-limit"


def test_a_broken_config_opens_so_that_it_can_be_mended(ask):
    text = ask("saving.open", {"a.yaml": b"materials: [grid"}).data["text"]
    assert ask("editing.edit", text=text).data == {"text": "materials: [grid", "values": None}


def test_only_the_listed_modules_answer(ask):
    for name in ("server.open_server", "lesson.load", ""):
        with pytest.raises(UnknownRequestError):
            ask(name)
