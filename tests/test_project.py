"""The wording, the packaging and the docs keep up with the code."""

import re
import runpy
import shlex
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from generator import limits
from generator.text.wording import PLURAL_ENDING, messages
from tests.support.measure import ROOT, texts

DOCS = [ROOT / "README.md", ROOT / "output/samples/README.md", *sorted((ROOT / "docs").glob("*.md"))]
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text())
SYSTEMS = [("linux", "x86_64"), ("win32", "AMD64"), ("darwin", "arm64"), ("darwin", "x86_64")]


def test_every_problem_and_limit_has_its_words_and_every_problem_is_used():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "generator").rglob("*.py"))
    phrases = {key.removeprefix("problem."): text for key, text in messages("en").section("problem").items()}
    plurals = {key for key in phrases if PLURAL_ENDING.search(key) and PLURAL_ENDING.sub("", key) in phrases}
    worded = phrases.keys() - plurals
    assert set(re.findall(r'(?:problem|warn|Problem)\(\s*"([a-z-]+)"', source)) <= set(worded)
    assert {code for code in worded if f'"{code}"' not in source} == set()
    assert all(text.count("\n") == 1 for text in phrases.values())
    named = {f"limit.{each.name}" for each in vars(limits).values() if isinstance(each, limits.Limit)}
    assert named == set(messages("en").section("limit"))


def test_every_package_goes_into_the_wheel():
    listed = SETTINGS["tool"]["setuptools"]["packages"]
    found = {".".join(path.parent.relative_to(ROOT).parts) for path in (ROOT / "generator").rglob("__init__.py")}
    assert set(listed) == found | {"generator.configs", "generator.templates"}


def applying(lines, machine):
    """The requirements that hold on this machine, by name."""
    parsed = [Requirement(line) for line in lines if not line.startswith("#")]
    return {canonicalize_name(each.name): each for each in parsed if not each.marker or each.marker.evaluate(machine)}


@pytest.mark.parametrize("python", ["3.11", "3.14"])
@pytest.mark.parametrize(("system", "processor"), SYSTEMS)
def test_the_locks_cover_pyproject(system, processor, python):
    machine = {"sys_platform": system, "platform_machine": processor, "python_full_version": f"{python}.0"}
    needed = SETTINGS["build-system"]["requires"] + SETTINGS["project"]["dependencies"]
    extras = [line for extra in SETTINGS["project"]["optional-dependencies"].values() for line in extra]
    for lock, lines in ("usual", needed + extras), ("lowest", needed):
        text = (ROOT / f"scripts/locks/{lock}.txt").read_text()
        assert "://" not in text
        pins = applying(text.splitlines(), machine)
        for name, wanted in applying(lines, machine).items():
            assert name in pins, "run scripts/lock.py"
            [pin] = pins[name].specifier
            assert pin.operator == "==" and pin.version in wanted.specifier, "run scripts/lock.py"


def test_the_generated_reference_is_current():
    for name, make in runpy.run_path(str(ROOT / "scripts/reference.py"))["PAGES"].items():
        assert (ROOT / name).read_text(encoding="utf-8") == make(), "run scripts/refresh.py"


SAMPLES = runpy.run_path(str(ROOT / "scripts/samples.py"))


@pytest.mark.large
@pytest.mark.parametrize("code", SAMPLES["LANGUAGES"])
def test_the_samples_are_current(code):
    made = dict(file for name in SAMPLES["PUPILS"] for file in SAMPLES["sample_files"](name, code))
    stored = {path.name: path for path in (SAMPLES["FOLDER"] / code).iterdir()}
    assert sorted(stored) == sorted(made) and len(made) == 20
    assert [name for name in made if texts(stored[name]) != texts(made[name])] == [], "run scripts/refresh.py"


def test_the_samples_stay_small():
    assert 0 < sum(path.stat().st_size for path in SAMPLES["FOLDER"].rglob("*.pdf")) < 4_000_000


@pytest.mark.parametrize("page", DOCS, ids=lambda path: path.name)
def test_a_pages_links_files_and_commands_work(run, write, page):
    text = page.read_text(encoding="utf-8")
    assert all((page.parent / link).exists() for link in re.findall(r"\]\((?!http)([^)#]+)", text))
    write("class.csv", "Name\nAino Esimerkki\nEino Malli")
    write("luokka.csv", "Nimi\nAino Esimerkki\nEino Malli")
    for name, content in re.findall(r"```yaml\n# (\S+\.yaml)\n(.*?)```", text, re.DOTALL):
        write(name, content)
        if name.startswith("wording"):
            name = write("t.yaml", f"wording: {name}\nmaterials: [grid]").name
        run("score" if "game" in name else "check", name)
    for command in re.findall(r"(?m)^rodprint (.*?)(?:  +#.*)?$", text):
        if not re.search(r"--watch|\.pdf|^studio", command):
            run(*shlex.split(command.replace(" --open", "").replace(".xlsx", ".csv")))
