import pytest

from tests.support.pdf_engine import Form


@pytest.fixture
def checker(build):
    def checker(config):
        boards = {
            s["number"]: [f["shape"] for f in s["figures"]] for s in build(config)["sheets"] if s["kind"] == "board"
        }
        return Form("output/t-checker.pdf"), boards

    return checker
