import json
import pkgutil
import textwrap
from importlib import import_module
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

import generator
from generator.cli import rodprint
from tests.support.browsing import not_installed
from tests.support.webkit import running_webkit

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=300, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

SLOW_FIXTURES = {"browser", "chromium", "firefox", "webkit", "bundle"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out browsers, the bundle and the tests marked large")


def is_slow(test):
    return test.get_closest_marker("large") or SLOW_FIXTURES.intersection(test.fixturenames)


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[test for test in items if is_slow(test)])
        items[:] = [test for test in items if not is_slow(test)]


@pytest.fixture(scope="session")
def all_modules_loaded():
    for module in pkgutil.walk_packages(generator.__path__, "generator."):
        if module.name != "generator.__main__":
            import_module(module.name)


@pytest.fixture(autouse=True)
def the_same_examples_in_any_order(request):
    """Hypothesis also draws on the literals in whichever of our modules are loaded. So it always finds them all."""
    if request.node.get_closest_marker("hypothesis"):
        request.getfixturevalue("all_modules_loaded")


@pytest.fixture(autouse=True)
def in_an_empty_english_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")


@pytest.fixture
def cairo():
    try:
        import cairosvg  # noqa: F401
    except OSError:
        not_installed("the cairo library")


@pytest.fixture
def webkit():
    with running_webkit() as browser:
        yield browser


@pytest.fixture
def run():
    """Runs a command. A traceback fails the test, and so does any exit status but the one given."""

    def run(*args, status=0):
        result = CliRunner().invoke(rodprint, list(map(str, args)), catch_exceptions=False, prog_name="rodprint")
        assert status is None or result.exit_code == status, result.output
        result.json = json.loads(result.stdout) if "--json" in args else None
        return result

    return run


@pytest.fixture
def write():
    def write(name, text):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode())
        return path

    return write


@pytest.fixture
def build(run, write):
    """Builds a config's text as `t.yaml` into `output`, and returns the JSON."""

    def build(text, *flags, formats="pdf"):
        return run("build", write("t.yaml", text), "--json", "-f", formats, *flags).json

    return build


@pytest.fixture
def refuse(run, write):
    """Returns the errors of a config that must be refused, with nothing written."""

    def refuse(text, *flags):
        errors = run("build", write("t.yaml", text), "--json", "-o", "refused", *flags, status=2).json["errors"]
        assert not Path("refused").exists()
        assert all(error["message"] and error["fix"] for error in errors)
        return errors

    return refuse
