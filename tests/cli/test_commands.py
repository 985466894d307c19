import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import jsonschema
import pytest
import yaml
from PIL import Image

import generator
from generator.materials.kinds import KINDS
from generator.resources import ready_configs
from tests.support.measure import DATA, pixels, texts

COMMAND = [sys.executable, "-m", "generator"]
CLASS = """
    pupils: [Aino, Eino, Väinö]
    group-size: 2
    materials:
      - {kind: worksheet, tasks: area, per: pupil}
      - {kind: dice, per: group}
      - {kind: grid, per: pupil}
      - {kind: board, set: shapes, per: pupil}
"""


def test_the_summary_says_what_to_print_and_how(run):
    said = run("build", "class-kit").stdout
    assert all(
        part in said for part in ("44 sheets", "class-kit.pdf", "class-kit-044.svg", "pages 25–30 on card", "100 %")
    )


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_can_be_made_with_no_options_and_has_help(run, kind):
    assert run("make", kind, "--json").json["sheets"][0]["kind"] == kind
    assert "--copies" in run("make", kind, "--help").stdout


def test_make_gives_the_same_pages_as_a_config(run, build):
    build(
        "pupils: [Aino, Eino]\nmaterials: [{kind: board, figures: [XX, "
        "XXX, fish, XXXX], show-area: yes, cell: 12, per: pupil}]"
    )
    run(
        "make",
        "board",
        "--figures",
        "XX",
        "--figures",
        "XXX",
        "--figures",
        "fish",
        "--figures",
        "XXXX",
        "--show-area",
        "--cell",
        "1,2cm",
        "--pupils",
        "Aino, Eino",
    )
    assert Path("output/board.pdf").read_bytes() == Path("output/t.pdf").read_bytes()


@pytest.mark.parametrize(
    ("args", "said"),
    [
        ("biuld", "Did you mean “build”?"),
        ("build clas-kit", "Did you mean “class-kit”?"),
        ("build", "CONFIG"),
        ("build grid -f doc", "--format: “doc”"),
        ("build grid --paper A9", "--paper: “A9”"),
        ("make gird", "Did you mean “grid”?"),
        ("make grid --cel 7", "Did you mean “--cell”?"),
        ("make grid --cell iso --lang fi", "--cell: ”iso” ei ole pituus"),
        ("make grid --columns 50", "at most 19 columns and 27 rows"),
        ("solve --figure XX --roll 1,2", "five counts"),
        ("solve --figure X./.X --roll 1,0,0,0,0", "2 pieces"),
        ("score --figure XX --roll 1,0,0,0,0 --lang xx", "--lang: “xx”"),
        ("score", "either files, or one round"),
        ("score --figure XX --roll 1,0,0,0,0 --layers 3", "--layers"),
        ("score missing.pdf", "no file missing.pdf"),
        ("analyze grid", "no boards or capture sheets"),
        ("analyze --figure XX --rounds 2", "needs 2 figures"),
    ],
)
def test_bad_usage_is_explained(run, args, said):
    result = run(*args.split(), status=2)
    assert said in result.stderr and not result.stdout and not os.listdir()


def test_check_writes_nothing(run):
    assert "no problems" in run("check", "class-kit").stdout and not os.listdir()


def test_the_systems_language_is_the_default(run, monkeypatch):
    monkeypatch.setenv("LANG", "fi_FI.UTF-8")
    assert "Valmis" in run("build", "rules").stdout and "Pakkauspelin säännöt" in texts("output/rules.pdf")[0]


def test_list_and_version(run):
    names = {line.split()[0] for line in run("list").stdout.splitlines() if line.startswith("  ")}
    assert names >= {*KINDS, *ready_configs(), "animals", "ink-saving", "fi"}
    assert run("--version").stdout == f"rodprint {generator.__version__}\n"


def test_init_copies_with_comments_links_the_schema_and_never_overwrites(run):
    run("init", "--lang", "fi")
    text = Path("class-kit.yaml").read_text(encoding="utf-8")
    assert (
        "# players at one table" in text and Path(re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]).exists()
    )
    assert "Valmis" in run("build", "class-kit.yaml", "-f", "pdf").stdout
    Path("class-kit.yaml").write_text("mine")
    run("init", status=2)
    assert Path("class-kit.yaml").read_text() == "mine"
    assert "rodprint build class-kit.yaml" in run("build", "class-kit", "-f", "pdf").stderr


def test_copies_of_the_shipped_files_work_as_a_teachers_own(run, build):
    for name in ("set-animals", "theme-ink-saving", "wording-fi"):
        run("init", name)
    config = "language: fi\ntheme: {}\nmaterials: [{{kind: board, set: {}}}, rules, worksheet, score-sheet]\n"
    build(config.format("ink-saving", "animals"))
    shipped = texts("output/t.pdf")
    build(config.format("theme-ink-saving.yaml", "set-animals.yaml") + "wording: wording-fi.yaml")
    assert texts("output/t.pdf") == shipped


@pytest.mark.large
@pytest.mark.parametrize("name", ready_configs())
def test_the_settings_that_a_ready_config_offers_are_right(run, write, name):
    Image.new("RGB", (9, 9)).save("cat.png")
    text = re.sub(r"(?m)^( *)# (?=[a-z-]+:| +[a-z]+:| +- )", r"\1", ready_configs()[name].read_text(encoding="utf-8"))
    text = text.replace("    dice: packing       #", "#").replace(
        "columns: 10\n    rows: 10", "columns: 6\n    rows: 4"
    )
    assert "\nlanguage: fi" in text
    run("check", write("t.yaml", text))


def test_the_schema_accepts_our_configs_and_refuses_a_typo(run):
    validator = jsonschema.Draft7Validator(json.loads(run("schema").stdout))
    validator.check_schema(validator.schema)
    for path in [*ready_configs().values(), *(DATA / "samples").iterdir()]:
        validator.validate(yaml.safe_load(path.read_bytes()))
    assert not validator.is_valid({"materials": [{"kind": "grid", "cel": 5}]})
    assert not validator.is_valid({"materials": [{"kind": "grid", "style": "wavy"}]})


def test_a_batch_carries_on_past_a_broken_config(run, write):
    for name, text in {
        "a": "materials: [grid]",
        "b": "materails: [grid]",
        "c": "materials: [rods]",
        "set": "figures: {a: XX}",
    }.items():
        write(f"week/{name}.yaml", text)
    result = run("build", "week", "missing", write("other/a.yaml", "materials: [dice]"), "-f", "pdf", status=2)
    assert sorted(path.name for path in Path("output").glob("*.pdf")) == ["a.pdf", "c.pdf"]
    assert [line.split(": ")[-1] for line in result.stdout.splitlines()[-6:-1]] == [
        "done",
        "1 error",
        "done",
        "1 error",
        "1 error",
    ]


def test_per_rounds_up_and_prints_the_names(build):
    sheets = build(CLASS)["sheets"]
    assert [sheet["pupils"] for sheet in sheets if sheet["kind"] == "dice"] == [["Aino", "Eino"], ["Väinö"]]
    assert all(name in texts("output/t.pdf")[sheet["pages"][0] - 1] for sheet in sheets for name in sheet["pupils"])


def test_pages_can_be_grouped_by_pupil_and_split_into_their_own_files(build):
    sheets = build(CLASS, "--group-by-pupil", "--pdf-per-pupil")["sheets"]
    assert [sheet["pupil"] for sheet in sheets] == ["Aino"] * 3 + ["Eino"] * 3 + ["Väinö"] * 3 + [None] * 2
    assert texts("output/t-pupil-Väinö.pdf") == texts("output/t.pdf")[6:9]


@pytest.mark.parametrize("flags", [(), ("--group-by-pupil",)])
def test_two_sided_printing_keeps_pupils_and_nets_apart(build, flags):
    leaves = {}
    for sheet in (sheets := build(CLASS, "--two-sided", *flags)["sheets"]):
        leaves.setdefault((sheet["pages"][0] + 1) // 2, []).append(sheet)
    shared = [[(s["kind"], s["pupil"]) for s in leaf] for leaf in leaves.values() if len(leaf) > 1]
    assert shared == [[("worksheet", name), ("grid", name)] for name in ("Aino", "Eino", "Väinö") if flags]
    pages = {page for sheet in sheets for page in sheet["pages"]}
    assert all((pixels("output/t.pdf", n, 1).min() < 255) == (n + 1 in pages) for n in range(2 * len(leaves)))


def test_solve_draws_each_layer_and_its_page(run):
    said = run("solve", "--figure", "XXX/XX.", "--roll", "1,1,2,1,0", "-o", "out").stdout
    assert re.search(r"Layer 2\n +3[a-z] +3[a-z] +3[a-z] ?\n", said) and "Left over: 1 × red 4" in said
    assert "−2 × 4 = −8" in said and "−2 × 4 = −8" in texts("out/solution.pdf")[0]


def test_the_public_api():
    assert generator.__all__ == ["RodprintError", "build_config", "build_text", "solve"]
    assert generator.build_config("grid", "here", formats=["pdf"])["files"] == [str(Path("here/grid.pdf"))]
    assert generator.solve("XXX/XX.", [2, 0, 1, 0, 0])["points"] == 15
    with pytest.raises(generator.RodprintError, match="no such file or ready config"):
        generator.build_config("nothing")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("bu", "build"),
        ("build class", "class-kit"),
        ("make gr", "grid"),
        ("make grid --st", "--style"),
        ("make grid --style d", "dots"),
    ],
)
def test_shell_completion(run, typed, offered):
    assert "_RODPRINT_COMPLETE" in run("completion", "bash").stdout
    asked = {
        "_RODPRINT_COMPLETE": "bash_complete",
        "COMP_WORDS": f"rodprint {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    assert (
        f"plain,{offered}"
        in subprocess.run(COMMAND, env=os.environ | asked, capture_output=True, text=True).stdout.split()
    )


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_long_work_shows_a_bar_in_a_terminal_only():
    import pty

    code = "from generator import cli; cli.console._PATIENCE = 0; cli.main()"
    command = [sys.executable, "-c", code, "make", "grid", "--copies", "5"]
    ours, theirs = pty.openpty()
    subprocess.run(command, stderr=theirs, stdout=subprocess.DEVNULL, check=True)
    assert b"100%" in os.read(ours, 10_000)
    assert not subprocess.run(command, capture_output=True, check=True).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="stops the watcher with a signal")
def test_watch_survives_errors_and_follows_every_file(write):
    config = "pupils: list.txt\nmaterials: [{kind: dice, per: pupil, dice: [a.png, 1, 1, 1, 1, 1]}]"
    write("t.yaml", config)
    Image.new("RGB", (9, 9), "white").save("a.png")
    with Path("log").open("w") as log:
        watcher = subprocess.Popen([*COMMAND, "build", "t.yaml", "--watch", "-f", "pdf"], stdout=log, stderr=log)

    def after_build(number):
        for _ in range(600):
            if Path("log").read_text().count("Waiting") >= number:
                return Path("log").read_text()
            time.sleep(0.1)
        pytest.fail(Path("log").read_text())

    try:
        assert "no file list.txt" in after_build(1)
        write("list.txt", "Aino")
        after_build(2)
        light = pixels("output/t.pdf", per_mm=2).mean()
        write("t.yaml", "materials: [")
        assert "not closed" in after_build(3) and "Aino" in texts("output/t.pdf")[0]
        write("t.yaml", config)
        after_build(4)
        Image.new("RGB", (9, 9)).save("a.png")
        after_build(5)
        assert pixels("output/t.pdf", per_mm=2).mean() < light
    finally:
        watcher.send_signal(signal.SIGTERM)
    assert watcher.wait(30) == 0


def test_task_cards_are_two_sided_without_making_the_rest_so(run, write):
    config = write("t.yaml", "materials: [{kind: grid, copies: 3}, {kind: task-cards, tasks: area, count: 2}, grid]")
    assert [sheet["pages"] for sheet in run("build", config, "--json").json["sheets"]] == [[1], [2], [3], [5, 6], [7]]
    assert "on one side.\nBut print pages 5–6 on both sides" in run("build", config).stdout
    assert "on one side" not in run("make", "task-cards").stdout


def test_a_lesson_saved_as_a_zip_builds_as_it_does_unpacked(run, write):
    saved = DATA / "format-1-studio/lesson.zip"
    shutil.unpack_archive(saved, "unpacked")
    flags = "--pupils", write("class.txt", "Aino\nEino"), "-f", "pdf", "--json"
    zipped = run("build", saved, "-o", "a", *flags).json["files"]
    unpacked = run("build", "unpacked", "-o", "b", *flags).json["files"]
    assert zipped and [Path(name).read_bytes() for name in zipped] == [Path(name).read_bytes() for name in unpacked]
    [error] = run("check", write("broken.zip", "no zip"), "--json", status=2).json["errors"]
    assert (error["file"], error["code"]) == ("broken.zip", "not-a-zip")
