"""Whatever is typed, the only outcomes are a value or our own error, which can be put into words."""

from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.config.class_list.field import PupilsField
from generator.config.class_list.reading import OPTIONS
from generator.config.class_table import class_table
from generator.config.fields import parse_length
from generator.config.reader import Reader
from generator.config.shapes import MARKS, parse_shape
from generator.config.store import OnDisk
from generator.config.yaml_text.tree import Scalar
from generator.pipeline.job import Job
from generator.reports.records import read_record
from generator.text.errors import Place, RodprintError
from tests.support import oracle
from tests.support.measure import DATA

SCRAPS = [
    *"#:-[]{},\"'|>&*!?\t\n\r “”\u00a0…/X.0",
    "  ",
    ": ",
    "- ",
    "\n  ",
    "-1",
    "99999999999",
    "<<",
    "\0",
    "\\ud800",
    "²",
    "kind",
]


@contextmanager
def only_our_errors():
    try:
        yield
    except RodprintError as error:
        assert error.problems and all(
            all(each.explain(language)) for each in error.problems for language in ("en", "fi")
        )


@st.composite
def damaged(draw, paths):
    text = draw(st.sampled_from(sorted(paths))).read_text(encoding="utf-8")
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(st.sampled_from(["", *SCRAPS])) + text[at + draw(st.integers(0, 6)) :]
    return text.encode()


@pytest.mark.large
@given(st.text(MARKS + "XXXX// \n") | st.text())
def test_shapes(text):
    with only_our_errors():
        shape = parse_shape(text)
        assert parse_shape(shape.text) == shape and len(oracle.cells(shape.text)) == shape.area


@given(st.text("0123456789.,/ cmin-e²٣") | st.text())
def test_lengths(text):
    with only_our_errors():
        assert 0 <= parse_length(text) < 1e8


@given(
    st.binary()
    | st.lists(
        st.sampled_from([*';,\t"\n\n 1|', "Nimi", "Etunimi", "Sukunimi", "Taso", "Aino", "easy", "3B", "sep="])
    ).map(lambda parts: "".join(parts).encode())
)
def test_class_lists(data):
    Path("list.csv").write_bytes(data)
    reader = Reader(OnDisk())
    with only_our_errors():
        pupils = reader.whole(lambda: PupilsField().read(Scalar("list.csv", Place("--pupils")), reader))
        assert pupils and all(pupil.name == pupil.name.strip() != "" for pupil in pupils)


@pytest.mark.large
@settings(max_examples=600)
@given(
    damaged([DATA / "inputs/configs/clean.yaml", DATA / "samples/dice-and-grids.yaml", DATA / "samples/capture.yaml"])
)
def test_configs(data):
    Path("t.yaml").write_bytes(data)
    with only_our_errors():
        assert Job(Path("t.yaml"), OnDisk()).plan().entries


@pytest.mark.large
@given(damaged([*(DATA / "format-1").glob("*-game.yaml")]))
def test_game_records(data):
    Path("t.yaml").write_bytes(data)
    with only_our_errors():
        assert read_record(Path("t.yaml"), Reader(OnDisk())).version == 1


CELLS = [
    "",
    "",
    "Nimi",
    "Etunimi",
    "Sukunimi",
    "Kutsumanimi",
    "Oppilas",
    "Huoltaja",
    "Taso",
    "Tuki",
    "Aino",
    "A B, C D",
]
CELLS += ["Aino Esimerkki", "easy", "3B", "1", "8,5", "0", "#N/A", "-", "&", ",", "(x)", "Total", "a@b.fi", "²"]
CHOICES = st.dictionaries(
    st.sampled_from(OPTIONS), st.sampled_from(["A", "2", "B+A", "+", "all", "none", "Nimi", "ZZ"])
)


@pytest.mark.large
@settings(max_examples=600)
@given(st.lists(st.lists(st.sampled_from(CELLS), max_size=4), max_size=6), CHOICES | st.just({}), st.booleans())
def test_class_tables(cells, choices, as_file):
    source = "\n".join(map(", ".join, cells)).encode() if as_file else cells
    table = class_table(source, "list.csv", choices, "fi")
    assert table["pupils"] or table["question"] or table["errors"]
    assert [row["pupil"] for row in table["rows"] if row["pupil"]] == table["pupils"]
