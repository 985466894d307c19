"""Any class, in any layout that the manual shows, comes back whole or with a message."""

import csv
import io
import random

import openpyxl
import pytest

from generator.config.class_list.field import PupilsField
from generator.config.class_table import class_table
from generator.config.reader import Reader
from generator.config.yaml_text.tree import Items, Scalar
from generator.resources import shipped
from generator.text.errors import Place
from generator.text.languages import language_codes

FIRST_NAMES = [
    "Aino",
    "Eino",
    "Oili",
    "Uuno",
    "Väinö",
    "Šárka",
    "Åsa",
    "Олена",
    "Anna-Liisa",
    "Li",
    "Zoë",
    "Noah",
    "Helmi",
    "Ali",
    "Max",
    "Leo",
]
SURNAMES = ["Esimerkki", "Malli", "Koe", "Keksitty", "O'Example", "Näyte-Mallikas", "Приклад", "van Malli"]
OUR_WORDS = sorted(
    {
        word.strip("*").capitalize()
        for code in language_codes()
        for words in shipped("languages", code, "class-list.yaml").values()
        for word in words
        if word.strip("*").isalpha() and len(word) > 2
    }
    | {"Easy", "Hard", "Helppo"}
)
NOTES = [" (ADHD)", " [dyslexia, allergy]", " - erityinen tuki", " – needs glasses", " 010316A900X", " s. 1.3.2016"]
NOTES += [" / tuki", "/S2", " * allergia"]
SECRETS = ["ADHD", "dyslexia", "allergy", "erityinen", "glasses", "010316", "2016"]

# The rows above the pupils, and each pupil's cells
TABLES = [
    ([], ["{first} {last}{note}"]),
    ([], ["{n}. {first} {last}{note}"]),
    ([], ["{last}, {first}{note}"]),
    ([], ["{first}", "{last}{note}"]),
    ([], ["{n}", "{first} {last}{note}", "3B"]),
    ([["Nimi"]], ["{first} {last}{note}"]),
    ([["Class 3B"], [], ["No", "Name", "Level"]], ["{n}", "{first} {last}{note}", "easy"]),
    ([["Sukunimi", "Etunimi"]], ["{last}", "{first}{note}"]),
    ([["Förnamn", "Efternamn", "E-post"]], ["{first}", "{last}{note}", "pupil{n}@example.org"]),
    ([["Oppilas", "Huoltaja"]], ["{last}, {first}{note}", "Tiina Huolehtiva"]),
    ([["Прізвище", "Ім’я", "Бали"]], ["{last}", "{first}{note}", "{n}"]),
]


def some_class(chance):
    pupils = []
    for n, first in enumerate(chance.sample(FIRST_NAMES, chance.randint(3, 12)), 1):
        last = chance.choice(OUR_WORDS if chance.random() < 0.4 else SURNAMES)
        pupils.append({"n": n, "first": first, "last": last, "note": chance.choice([""] * 18 + NOTES)})
    return pupils


def saved(rows, chance):
    form = chance.choice([",", ";", "\t", "lines", "lines", "xlsx"])
    if form == "xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(data := io.BytesIO())
        return data.getvalue()
    if form == "lines":
        return "\n".join("\t".join(row) for row in rows)
    csv.writer(text := io.StringIO(), delimiter=form).writerows(rows)
    return text.getvalue().encode(chance.choice(["utf-8", "utf-8-sig", "utf-16"]))


def whole_names(pupils):
    return [f"{each['first']} {each['last']}" for each in pupils]


@pytest.mark.parametrize(("above", "cells"), TABLES)
def test_a_table_gives_the_whole_class_or_says_why_not(above, cells):
    chance = random.Random(str(cells))
    whole = 0
    for _ in range(60):
        pupils = some_class(chance)
        rows = above + [[cell.format(**each) for cell in cells] for each in pupils]
        table = class_table(saved(rows, chance))
        names = [pupil["name"] for pupil in table["pupils"]]
        assert not any(secret in name for secret in SECRETS for name in names), rows
        if names == whole_names(pupils):
            whole += 1
            noted = [len(above) + each["n"] for each in pupils if each["note"]]
            assert [each["line"] for each in table["warnings"] if each["code"] == "note-left-out"] == noted, rows
        elif not table["question"] and not table["errors"]:
            # The message must be about the very rows that came out wrong.
            wrong = {
                len(above) + each["n"]
                for each, name in zip(pupils, whole_names(pupils), strict=True)
                if name not in names
            }
            told = {each["line"] for each in table["warnings"] if each["code"] != "note-left-out"}
            assert wrong <= told, rows
    assert whole >= 54


@pytest.mark.parametrize("way", ["items", "commas", "semicolons", "sentence", "block"])
def test_typed_names_give_the_whole_class(way):
    chance = random.Random(way)
    for _ in range(60):
        pupils = some_class(chance)
        form = "{last}, {first}{note}" if way == "semicolons" else "{first} {last}{note}"
        texts = [form.format(**each) for each in pupils]
        joined = {"commas": ", ".join(texts), "semicolons": "; ".join(texts), "block": "\n".join(texts)}
        place = Place("--pupils")
        node = Scalar(joined.get(way, f"{', '.join(texts[:-1])} ja {texts[-1]}."), place)
        if way == "items":
            node = Items([Scalar(text, place) for text in texts], place)
        reader = Reader()
        names = [pupil.name for pupil in PupilsField().read(node, reader)]
        is_told = way == "block" and any(each.code == "row-skipped" for each in reader.warnings)
        assert names == whole_names(pupils) or is_told, texts
