"""A language is one folder, and options describe themselves in each."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from generator.config.dice import Die
from generator.config.figures import FigureOptions
from generator.config.settings import Config
from generator.materials.kinds import KINDS, kind
from generator.reports import records
from generator.resources import ready_configs
from generator.text.languages import keyword, language_codes, language_files, phrases_for
from generator.text.wording import BLANK, PLURAL_ENDING, option_texts
from tests.support.measure import DATA, ROOT, texts

FOLDERS = sorted(
    path.name for path in (ROOT / "templates/languages/en").iterdir() if path.is_dir() and path.name != "tasks"
)
PHRASE_FOLDERS = [folder for folder in FOLDERS if folder != "values"]
FOR_PUPILS_ONLY = {}
"""A language that is only partly translated → its folders that are whole."""
OTHERS = [code for code in language_codes() if code != "en"]


def blanks(code, folder):
    """Each phrase, with its plural forms → every blank that they have."""
    found = {}
    for key, phrase in language_files(code, folder).items():
        found.setdefault(PLURAL_ENDING.sub("", key), set()).update(BLANK.findall(phrase))
    return found


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_phrase_is_among_those_that_are_read_for_its_key(folder):
    everything = language_files("fi", folder)
    assert {key: phrases_for("fi", folder, key).get(key) for key in everything} == everything


@pytest.mark.parametrize("folder", PHRASE_FOLDERS)
@pytest.mark.parametrize("code", OTHERS)
def test_a_language_has_every_phrase_with_its_blanks(code, folder):
    english, other = blanks("en", folder), blanks(code, folder)
    if folder in FOR_PUPILS_ONLY.get(code, FOLDERS):
        assert sorted(english.keys() - other.keys()) == []
    assert {key: found for key, found in other.items() if found != english.get(key)} == {}


@pytest.mark.parametrize("code", language_codes())
def test_no_phrase_is_cut_at_a_comma_or_given_twice(code):
    """In `{a: one, two}`, YAML reads `two` as another key."""
    for folder in [*FOLDERS, "tasks"]:
        seen = []
        for path in (ROOT / "templates/languages" / code / folder).glob("*.yaml"):
            waiting = [(path.stem if folder == "tasks" else "", yaml.compose(path.read_text("utf-8"), yaml.BaseLoader))]
            while waiting:
                key, node = waiting.pop()
                if isinstance(node, yaml.MappingNode):
                    waiting += [(f"{key}.{name.value}", value) for name, value in node.value]
                else:
                    assert node.value or node.style, f"{path.name}: {key}"
                    seen.append(key)
        assert sorted({key for key in seen if seen.count(key) > 1}) == []


def test_no_name_of_a_value_means_two_things():
    meanings = {}
    for code in language_codes():
        for key, names in language_files(code, "values").items():
            group, _, word = key.partition(".")
            for name in names:
                meanings.setdefault((group, keyword(name)), set()).add(word)
    assert {name: words for name, words in meanings.items() if len(words) > 1} == {}


@pytest.mark.parametrize("code", [code for code in language_codes() if code not in FOR_PUPILS_ONLY])
def test_every_option_kind_and_ready_config_describes_itself(code):
    kinds = [kind(name).options for name in KINDS]
    for options in (Config, *kinds, FigureOptions, Die, records.PackingRecord, records.CaptureRecord):
        described = json.loads(json.dumps(options.describe(code)))
        assert described["label"] and described["help"], options
        assert [each["key"] for each in described["options"] if not (each["label"] and each["help"])] == []
    assert all(option_texts(code).has(f"ready.{name}.label") for name in ready_configs())


def test_a_description_has_the_bounds_and_choices_that_reading_holds_to(refuse):
    described = {each["key"]: each for each in Config.describe("fi")["options"]}
    assert described["rounds"] | {"help": ""} == {
        **{"key": "rounds", "label": "Kierroksia", "help": "", "everyday": False, "required": False},
        **{"default": "4", "type": "integer", "low": 1, "high": 12},
    }
    assert refuse("rounds: 13\nmaterials: [grid]")[0]["code"] == "not-a-whole-number"
    assert {"value": "beginner", "label": "aloittelija"} in described["scoring"]["choices"]


def test_finnish_messages_give_finnish_values(refuse):
    [error] = refuse("language: fi\nmaterials: [{kind: worksheet, level: helpo}]")
    assert re.findall("helppo|keskitaso|vaikea|easy", error["fix"]) == ["helppo", "helppo", "keskitaso", "vaikea"]


@pytest.mark.large
def test_a_language_is_added_as_one_folder_with_half_its_phrases(write):
    package = shutil.copytree(ROOT / "generator", "copy/generator")
    for name in ("configs", "templates"):
        shutil.copytree(ROOT / name, package + f"/{name}")
    folder = Path(package) / "templates/languages/xx"
    write(folder / "language.yaml", "name: Testish\nplural: [{form: few, from: 2, to: 4, modulo: 10}]")
    for name in ("wording", "messages"):
        english = language_files("en", name)
        half = {key: f"{english[key]} xx" for key in sorted(english)[::2] if " " in english[key]}
        write(folder / name / "half.yaml", json.dumps(half, ensure_ascii=False))
    write(folder / "messages/own.yaml", "built: {pages: '{n} pagor', pages-few: '{n} pagi'}")
    write(folder / "values/all.yaml", "level: {hard: [tuff]}")
    write(folder / "figures/titles.yaml", "figure: {fish: Fisko}")
    write(folder / "wording/own.yaml", "name: Namo")
    materials = "[{kind: board, set: animals}, rules, score-sheet, {kind: worksheet, level: tuff}]"
    write("copy/t.yaml", f"language: Testish\nmaterials: {materials}")
    write("copy/few.yaml", "language: xx\nmaterials: [{kind: grid, copies: 23}]")

    def run(*args):
        command = [
            sys.executable,
            "-S",
            "-c",
            f"import sys; sys.path += {sys.path!r}; import generator.__main__",
            *args,
        ]
        return subprocess.run(command, cwd="copy", capture_output=True, check=True, encoding="utf-8").stdout

    assert json.loads(run("build", "t.yaml", "-f", "pdf", "--json"))["sheets"][-1]["level"] == "hard"
    board, rules = texts("copy/output/t.pdf")[:2]
    assert all(word in board for word in ("Namo", "Fisko", "Elephant"))
    assert "xx" in rules and "{" not in rules
    assert "23 pagi." in run("check", "few.yaml")
    assert "Testish" in run("list")


def test_a_wording_file_with_every_released_phrase_still_builds(build):
    shutil.copy(DATA / "format-1-wording/wording-fi.yaml", "own.yaml")
    tasks = "area perimeter volume pack fits score choose blocks legal winning-throws tally"
    materials = (
        "{kind: board, set: animals, show-area: yes}, dice, rods, grid, conversion-table, rules, score-sheet, "
        "capture-sheet, {kind: rules, game: capture}, {kind: score-sheet, game: capture}, "
        f"{{kind: worksheet, tasks: {tasks}}}"
    )
    built = build(f"language: en\nwording: own.yaml\nmaterials: [{materials}]")
    assert {warning["code"] for warning in built["warnings"]} <= {"phrases-unused", "unknown-blank"}
    assert "Alusta 1" in texts("output/t.pdf")[0]


def test_a_phrase_that_is_left_out_is_named_and_the_rest_are_printed(build, write, refuse):
    write("own.yaml", "name: Nimesi\ncheck: {costs: Hinta}\nname-many: Nimet\nboard:\n  area: '{gone} ruutua'")
    config = "wording: own.yaml\nmaterials: [{kind: board, set: animals, show-area: yes}]"
    warnings = {warning["code"]: warning for warning in build(config)["warnings"]}
    assert "check.costs, name-many" in warnings["phrases-unused"]["message"]
    assert "board.area" in warnings["unknown-blank"]["message"] and warnings["unknown-blank"]["line"] == 5
    [page] = texts("output/t.pdf")
    assert "Nimesi" in page and "area " in page and "ruutua" not in page
    write("own.yaml", "nmae: Nimesi")
    assert [error["code"] for error in refuse(config)] == ["unknown-phrase"]
