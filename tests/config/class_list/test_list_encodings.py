"""Class lists in other encodings than UTF-8."""

import pytest

from generator.config.files import decode_text
from generator.resources import ready_configs
from tests.support.list_reading import read


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1250", "Jiří Dvořák"),
        ("cp1250", "Gergő Példa"),
        ("cp1250", "Ivan Primjerić"),
        ("cp1250", "Michał Próbny, Väinö Mallikas"),
        ("cp1254", "Ali Yıldız"),
        ("cp1254", "İpek Deneme"),
        ("cp1257", "Jānis Paraugs"),
        ("cp1257", "Eglė Pavyzdytė"),
        ("cp1253", "Μαρία Παράδειγμα"),
        ("cp1256", "مريم مثال"),
        ("cp1252", "Þóra Dæmisdóttir"),
        ("cp1252", "Søren Prøve"),
        ("cp1252", "Hélène Noël, João Muñoz"),
    ],
)
def test_a_code_page_is_told_by_its_names(encoding, text):
    assert decode_text(text.encode(encoding), "list.csv") == (text, encoding)


def test_utf16_needs_no_mark():
    assert read("Олена Приклад".encode("utf-16-be")) == (["Олена Приклад"], [])


def test_names_from_several_countries_are_read_rightly_or_with_a_warning(build):
    names = ["Åsa Öhman", "Zoë O’Example", "Íris Nuñez"]
    built = build(f"pupils: [{', '.join(names)}]\nmaterials: [{{kind: grid, per: pupil}}]".encode("cp1252"))
    is_right = [sheet["pupil"] for sheet in built["sheets"]] == names
    assert [each["code"] for each in built["warnings"]] == ([] if is_right else ["code-page-guessed"])


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp850", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("words", ["Päivän tehtävät", "Väinö", "Räkna med stavar", "Kesä"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_few_letters_tell_the_encoding_of_a_long_config(encoding, words, line_end):
    text = f"\n{ready_configs()['grade-2'].read_text(encoding='ascii')}title: {words}\n"
    assert decode_text(text.replace("\n", line_end).encode(encoding), "t.yaml")[0] == text


@pytest.mark.parametrize(
    ("encoding", "name"), [("cp1250", "Paweł Próbny"), ("cp1251", "Олена Приклад"), ("cp1257", "Jānis Paraugs")]
)
def test_one_name_tells_the_code_page_of_a_long_file(encoding, name):
    for start in "Aino Esimerkki\nEino Malli\n" * 10, ready_configs()["grade-2"].read_text(encoding="ascii"):
        assert decode_text((start + name).encode(encoding), "file") == (start + name, encoding)


@pytest.mark.parametrize("garbled", ["Aino\nVÃ¤inÃ¶".encode(), "Aino\nVäinö\n".encode() + "Päivi".encode("cp1252")])
def test_garbled_letters_are_never_printed(garbled):
    assert read(garbled) == ([], [("broken-encoding", 2)])
