"""Configs as teachers type and save them: the same pages, or a message with the line and the fix."""

import re
from pathlib import Path

import pytest

from tests.support.measure import DATA, texts

CONFIGS = DATA / "inputs/configs"
CLEAN = (CONFIGS / "clean.yaml").read_text(encoding="utf-8")
PLUS = "|\n    .X.\n    XXX\n    .X."
FIGURES = "[risti, XXXX/XXXX, XXX/XXX/XXX, XXXXX/XXXX.]"
FACES = "[1, 2, 3, 4, 5, 0]"


@pytest.fixture
def pages(build):
    def pages(text):
        assert not build(text)["warnings"]
        return Path("output/t.pdf").read_bytes()

    return pages


def edited(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new)


@pytest.mark.parametrize("path", sorted((CONFIGS / "same").iterdir()), ids=lambda path: path.stem)
def test_a_saved_file_gives_the_clean_pages(pages, path):
    assert pages(path.read_bytes()) == pages(CLEAN)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_any_encoding_and_line_end(pages, encoding, end):
    assert pages(CLEAN.replace("\n", end).encode(encoding)) == pages(CLEAN)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(("language: fi", f"language: {name}") for name in ("Suomi", "Finnish", "fi-FI", "'fi'")),
        *(("paper: A4", f"PAPER : {size}") for size in ("a 4", "210 x 297 mm", "21×29,7cm", "210x297")),
        *(
            ("cell: 15mm", f"cell: {size}")
            for size in ("15", "15 MM", "1.5cm", "15,0 mm", '"1,5 cm"', "15mm # big", "15mm #big")
        ),
        *(('"#ff0000"', color) for color in ("#f00", "ff0000", "#FF0000  # red", "“#ff0000”")),
        *(
            (FACES, faces)
            for faces in ("1,2,3,4,5,0", "1; 2; 3; 4; 5; 0", "[1 2 3 4 5 0]", "1, 2,3, 4,5 0", "[1,2,3,4,5,0,]")
        ),
        *(
            (FIGURES, figures)
            for figures in (FIGURES[1:-1], FIGURES.replace(",", ""), FIGURES.replace("risti", "RISTI"))
        ),
        (FIGURES, "[risti, ####/####, ###/###/###, #####/####.]"),
        (FIGURES, "[risti, XXXX / XXXX,\n      XXX/XXX/XXX/,\n      XXXXX/XXXX]"),
        (
            FIGURES,
            "\n      - risti\n      - ####/####\n      - |\n        XXX\n"
            "        XXX\n        XXX\n      -\n        #####\n        ####",
        ),
        *(
            (PLUS, drawn)
            for drawn in (".X./XXX/.X.", ".#./###/.#.", "-o-/ooo/-o-", "010/111/010", "□■□/■■■/□■□", "_*/***/_*")
        ),
        (PLUS, "\n    .#.\n    ###\n    .#."),
        (PLUS, ">\n    .X\n    XXX  # middle\n    .X"),
        (PLUS, "|\n    . X .\n    X X X\n    . X ."),
        (PLUS, "|\n    …..\n    ..X..\n    .XXX.\n    ..X..\n"),
        (PLUS, "[.X., XXX, .X.]"),
        (PLUS, "\n    # a plus sign\n    .#.\n    ###\n    .#."),
        ("    cell: 15mm", "\tcell:\t15mm"),
        ("  ", "\t"),
        ("cell: 15mm", "cell:15mm"),
        ("  - kind: board", "  – kind: board"),
        ("  - kind: board", "  -kind: board"),
        ("Oma noppa", "“Oma  noppa”"),
        ("Oma noppa", "‘Oma noppa’ # minun"),
        ("Tehtävä 1", "Tehta\u0308va\u0308\u00a01\u200b"),
        ("color:", "Colour:"),
        ("kind: board", "kind: Ｂoard."),
        ("title:", "```yaml\ntitle:"),
        ("title:", "---\nversion: 1.0\ntitle:"),
        (
            'name: Oma noppa\n        color: "#ff0000"\n        faces: ' + FACES,
            "{name: ”Oma noppa”, color: #ff0000, faces: " + FACES + "}",
        ),
    ],
)
def test_a_typed_form_gives_the_clean_pages(pages, old, new):
    assert pages(edited(old, new)) == pages(CLEAN)


def test_colours_have_names_in_both_languages(pages):
    assert (
        len(
            {
                pages(edited('"#ff0000"', name))
                for name in ("light blue", "Vaaleansininen", "LightBlue", "vaalean sininen")
            }
        )
        == 1
    )


@pytest.mark.parametrize("title", ["Tehtävä #1", "#1 Tehtävä", "Tunti 2: sauvat", "No", "010", "1:30", "1,5", "Aino's"])
def test_a_title_is_printed_as_typed(build, title):
    build(edited("Tehtävä 1", title))
    assert title in texts("output/t.pdf")[0]


@pytest.mark.parametrize("title", ["Tehtävä #yksi", "Tehtävä # 1"])
def test_what_may_be_part_of_a_title_is_not_dropped_silently(build, title):
    assert [(each["code"], each["line"]) for each in build(edited("Tehtävä 1", title))["warnings"]] == [
        ("comment-dropped", 1)
    ]


@pytest.mark.parametrize(
    ("name", "line", "code"),
    [
        ("refused/figure-in-two-pieces", 11, "figure-in-pieces"),
        ("refused/figure-wider-than-paper", 11, "figure-too-big"),
        ("refused/five-faces", 18, "not-six-faces"),
        ("refused/key-twice", 15, "key-twice"),
        ("refused/misspelt-key", 12, "unknown-key"),
        ("refused/unknown-figure", 11, "unknown-figure"),
        ("same-or-refused/spaces-for-gaps", 7, "spaces-in-figure"),
    ],
)
def test_a_wrong_file_is_refused_at_its_line(refuse, name, line, code):
    assert [(error["line"], error["code"]) for error in refuse((CONFIGS / f"{name}.yaml").read_bytes())] == [
        (line, code)
    ]


@pytest.mark.parametrize(
    ("old", "new", "line", "code"),
    [
        (PLUS, ".#.\n    ###", 5, "drawing-needs-block"),
        (PLUS, "|\n    .#.\n    ###\n###", 8, "spaces-in-figure"),
        (PLUS, "|\n    XXX\n    X X", 5, "spaces-in-figure"),
        (PLUS, "|\n    XXX\n\n    XXX", 5, "figure-in-pieces"),
        (PLUS, "XXX/ X", 5, "spaces-in-figure"),
        (PLUS, "## ##", 5, "spaces-in-figure"),
        (PLUS, "OXO/XXX/OXO", 5, "mixed-marks"),
        (PLUS, "\n    .##\n    ##,", 5, "strange-mark"),
        (PLUS, "XYX/XXX", 5, "strange-mark"),
        ("Tehtävä 1", "!Tehtävä", 1, "needs-quotes"),
        ("Tehtävä 1", "&Tehtävä 1", 1, "needs-quotes"),
        ("Tehtävä 1", "*Tehtävä*", 1, "needs-quotes"),
        ("Tehtävä 1", "[Tehtävä]", 1, "needs-quotes"),
        ("Tehtävä 1", '"Tehtävä', 1, "open-quote"),
        (FACES, FACES[:-1], 18, "open-bracket"),
        ("paper: A4", "paper = A4", 3, "no-colon"),
        ("paper: A4", "paper: A44", 3, "not-a-paper"),
        ("paper: A4", "version: 2", 3, "unknown-version"),
        ("paper: A4", "theme: colr", 3, "not-shipped"),
        ("paper: A4", "pupils: luokka.xlsx", 3, "no-such-file"),
        ("    cell: 15mm", "   cell: 15mm", 12, "bad-indent"),
        ("    cell: 15mm", "    paper: A3", 12, "misplaced-key"),
        ("    cell: 15mm", "  - cell: 15mm", 12, "no-kind"),
        ("cell: 15mm", "cell: 1,5", 12, "length-out-of-range"),
        ("cell: 15mm", "cell: 15 px", 12, "not-a-length"),
        ("cell: 15mm", "cell:", 12, "no-value"),
        ("cell: 15mm", "per: pupil", 12, "per-needs-pupils"),
        ("cell: 15mm", "set: animals", 12, "one-or-the-other"),
        ("cell: 15mm", "copies: 2,5", 12, "not-a-whole-number"),
        ("paper: A4", "rounds: 5", 11, "too-few-figures"),
    ],
)
def test_what_is_wrong_or_unclear_is_refused_at_its_line(refuse, old, new, line, code):
    assert [(error["line"], error["code"]) for error in refuse(edited(old, new))] == [(line, code)]


def test_all_errors_come_at_once_with_guesses_in_the_configs_language(run, write):
    config = CLEAN.replace("size:", "sise:").replace("XXXX/XXXX,", "X" * 30 + ",") + "  - kind: gird\n"
    error = run("check", write("t.yaml", config), status=2).stderr
    assert re.findall(r"^t\.yaml:(\d+):(\d+): ", error, re.MULTILINE) == [("11", "22"), ("14", "5"), ("19", "11")]
    assert "Tarkoititko ”size”?" in error and "Tarkoititko ”grid”?" in error
    assert "Did you mean “size”?" in run("check", "t.yaml", "--lang", "en", status=2).stderr


def test_a_file_that_cannot_be_parsed_is_still_answered_in_its_language(refuse):
    assert "ei ole suljettu" in refuse(edited(FACES, "[1, 2"))[0]["message"]


def test_aliases_and_merges_work(build):
    sheets = build("materials:\n- &a {kind: grid, copies: 2}\n- *a\n- {<<: *a, copies: 3}")["sheets"]
    assert len(sheets) == 7


@pytest.mark.parametrize("lines", ["  - kind: grid\n\tcell:15mm", "\t- kind: grid\n\t\tcell:15mm"])
def test_a_key_with_no_space_may_come_after_a_tab(pages, lines):
    assert pages(f"materials:\n{lines}\n") == pages("materials: [{kind: grid, cell: 15mm}]")
