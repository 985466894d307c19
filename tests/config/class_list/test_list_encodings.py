"""Class lists in other encodings than UTF-8."""

import pytest

from generator.config.files import decode_text
from tests.support.list_reading import CLASS, read


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1250", "Jiří Dvořák"),
        ("cp1250", "Gergő Példa"),
        ("cp1250", "Ivan Primjerić"),
        ("cp1250", "Michał Próbny, Väinö Mallikas"),
        ("cp1254", "Ayşe Örnek"),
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
    assert decode_text(text.encode(encoding), "list.csv") == (text, "" if encoding == "cp1252" else encoding)


def test_padding_is_not_taken_for_utf16():
    assert read("Name|{a}\0|{e}" + "\0" * 40) == (CLASS[:2], [])
    assert read("Олена Приклад".encode("utf-16-be")) == (["Олена Приклад"], [])


def test_utf8_that_excel_has_garbled_is_read():
    garbled = "Väinö Mallikas".encode().decode("cp1252").encode()
    assert read(garbled) == (["Väinö Mallikas"], [("encoding-guessed", None)])
