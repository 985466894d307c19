"""Class lists in other encodings than UTF-8."""

import pytest

from generator.config.files import LIST_ENCODINGS, decode_text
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
    assert decode_text(text.encode(encoding), "list.csv", among=LIST_ENCODINGS) == (text, encoding)


def test_utf16_needs_no_mark():
    assert read("Олена Приклад".encode("utf-16-be")) == (["Олена Приклад"], [])


def test_a_config_is_never_read_in_another_countrys_code_page():
    text = "language: sv\npupils:\n  - Åsa Öhman\n  - Zoë O’Example\n  - Íris Nuñez\nmaterials: [grid]"
    assert decode_text(text.encode("cp1252"), "t.yaml")[0] == text


@pytest.mark.parametrize("garbled", ["Aino\nVÃ¤inÃ¶".encode(), "Aino\nVäinö\n".encode() + "Päivi".encode("cp1252")])
def test_garbled_letters_are_never_printed(garbled):
    assert read(garbled) == ([], [("broken-encoding", 2)])
