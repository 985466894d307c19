"""Lists that were made for something else: the right pupils, and a word about all that was left out."""

import json

import pytest

from generator.config.class_table import class_table
from tests.support.list_reading import AINO, CLASS, EINO, OILI, SHEETS, UUNO, read
from tests.support.measure import DATA


def skipped(*lines):
    return [("row-skipped", line) for line in lines]


@pytest.mark.parametrize(
    ("name", "names", "said"),
    [
        ("empty-called-name.csv", CLASS[:2], []),
        ("grade-book.csv", CLASS[:2], skipped(2, 3)),
        ("footer.csv", CLASS[:2], skipped(4)),
        ("filtered.xlsx", CLASS[:2], [("rows-hidden", 3)]),
        ("error-cells.xlsx", CLASS[:2], skipped(3, 5)),
        ("guardians.csv", CLASS[:2], [("name-column-chosen", 1)]),
        ("two-classes.txt", CLASS, skipped(1, 5)),
        ("merged-level.xlsx", CLASS, []),
        ("polish.csv", ["Małgorzata Przykładowa", "Paweł Próbny"], [("encoding-guessed", None)]),
        ("brackets.txt", ["كريم Testi", "سلمى Malli"], [("note-left-out", 1), ("note-left-out", 2)]),
    ],
)
def test_the_saved_exports(build, name, names, said):
    built = build(f"pupils: {DATA / 'inputs/exports' / name}\n{SHEETS}")
    assert [sheet["pupil"] for sheet in built["sheets"]] == names
    assert [(each["code"], each["line"]) for each in built["warnings"]] == said
    if name == "merged-level.xlsx":
        assert [sheet["level"] for sheet in built["sheets"]] == ["easy", "easy", "hard", "hard"]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Tiikerit|{a}||Pöllöt|{e}", [1, 4]),
        ("Klasse 3A|{a}|Klasse 3B|{e}", [1, 3]),
        ("Luokka 3A|Nimi|{a}|Luokka 3B|Nimi|{e}", [4, 5]),
        ("Etunimi;Sukunimi|Aino;Esimerkki||Sukunimi;Etunimi|Malli;Eino", [4]),
        ("Name,Score|{a},9|{e},7|Class average,8|Highest score,9", [4, 5]),
        ("Nro;Nimi|1;{a}|2;{e}|3;|Yht.;2", [5]),
        ("Name|{a}|{e}||12.1.2026|Page 1 of 1", [5, 6]),
        ("Name|{a}|{e}|Maanantai 12.1.", [4]),
        ("Name|{a}|Opettaja: Maija Malli|{e}|Matti Malli (opettaja)", [3, 5]),
        ("Nimi;Rooli|{a};Oppilas|Maija Malli;Opettaja|{e};Oppilas", [3]),
        ("Nimi;Huom.|{a};avustaja|{e};", []),
        ("Last Name,First Name,Task|Deadline,,12-Jan-26|Weight,,100|Esimerkki,Aino,90|Malli,Eino,80", [2, 3]),
        ("Nimi|{a}|#PUUTTUU!|#DIV/0!|NULL|{e}", [3, 4, 5]),
        ("Oppilas;Huoltaja|{a};Tiina Esimerkki|{a};Matti Esimerkki|{e};Liisa Malli", [3]),
        ("Oppilas;;Huoltaja;|Etunimi;Sukunimi;Etunimi;Sukunimi|Aino;Esimerkki;Tiina;Koe|Eino;Malli;Matti;Koe", []),
        ("Nimi;Etunimi;Sukunimi|{a};Aino;Esimerkki|{e};Eino;Malli", []),
        ("Oppilas;Sukunimi|{a};Esimerkki|{e};Malli", []),
        ("Kutsumanimi;Sukunimi;Nimi|Aino;Esimerkki;Aino Maria Esimerkki|;Malli;{e}", []),
        ("Efternamn;Förnamn;Tilltalsnamn|Esimerkki;Aino Maria;Aino|Malli;Eino;-", []),
        ("Sukunimi, etunimi|Esimerkki, Aino|Malli, Eino", []),
        ("{a} <aino@example.org>|{e} <eino@example.org>", []),
    ],
)
def test_what_is_no_pupil_is_left_out_and_named(text, lines):
    assert read(text) == ([AINO, EINO], skipped(*lines))


@pytest.mark.parametrize(
    "names",
    [
        ["Aino Eskola", "Calista Malli", "Antal Példa", "Ali Mammadov", "Anna List", "Emma Page"],
        ["Ludwig van Malli", "Mono", "Ali bin Esimerkki", "Oili Koe", "Yksinimi"],
        ["Aino K.", "Aino M.", "Eino", "Max", "Min"],
        ["Oppilas 1", "Oppilas 2", "Oppilas 3"],
        ["101", "102", "103"],
    ],
)
def test_an_unusual_name_is_a_pupil(names):
    assert read("|".join(["Name", *names])) == (names, [])


def test_a_title_between_classes_does_not_move_the_columns():
    pupils = class_table(f"Nimi;Taso\n{AINO};1\nOppilaat;3B\n{EINO};3\nTaso;Nimi\n2;{OILI}")["pupils"]
    assert [tuple(each.values()) for each in pupils] == [(AINO, "easy"), (EINO, "hard"), (OILI, "medium")]


@pytest.mark.parametrize(
    ("text", "odd"),
    [
        ("Name,Score|{a},9|{e},7|Moyenne,8|Max,9|Min,7", ["Moyenne", "Max", "Min"]),
        ("Name|{a}|{e}||Made with Example", ["Made with Example"]),
        ("Name|{a}|{e}|Allekirjoitus ________", ["Allekirjoitus ________"]),
        ("Name|{a}|Loading...|{e}|n=2", ["Loading...", "n=2"]),
        ("Name|{a}|Opettaja Maija Malli|{e}", ["Opettaja Maija Malli"]),
        ("Example School|{a}|{e}", ["Example School"]),
    ],
)
def test_a_row_that_is_unlike_the_others_is_kept_and_quoted(text, odd):
    table = class_table(text.format(a=AINO, e=EINO).replace("|", "\n"))
    assert sorted(pupil["name"] for pupil in table["pupils"]) == sorted([AINO, EINO, *odd])
    assert [row["pupil"]["name"] for row in table["rows"] if row["doubt"]] == odd
    assert [each["message"].split("”")[0][1:] for each in table["warnings"]] == odd


def test_a_row_that_may_be_either_is_read_and_named():
    assert read("Deltagare|{a}|{e}|{o}") == (["Deltagare", *CLASS[:3]], [("row-doubtful", 1)])
    assert read("Nro;Surname|1;Esimerkki") == (["Esimerkki"], [("only-surnames", 1)])
    assert read("{a}|{e}||Oili") == ([AINO, EINO, "Oili"], [("row-doubtful", 4)])
    assert read("Etunimi;Sukunimi|Aino;#N/A|Eino;Malli") == (["Aino", EINO], [("cell-error", 2)])


@pytest.mark.parametrize(
    ("text", "answer", "names"),
    [
        ("{a}, {e}|{o}, {u}", "all", CLASS),
        ("{a} & {e}|{o} ja {u}", "all", CLASS),
        ("García López, María José", "A", ["María José García López"]),
        ("3A;3B|Aino;Oili|Eino;Uuno", "B", ["Oili", "Uuno"]),
        ("Nimi;Nimi|{a};{e}|{o};{u}", "all", CLASS),
        ("Nimi;Etunimi;Sukunimi|{a};Tiina;Esimerkki|{e};Matti;Malli", "A", CLASS[:2]),
        ("Etunimi;Sukunimi;Etunimi;Sukunimi|Tiina;Koe;Aino;Esimerkki", "C+D", CLASS[:1]),
    ],
)
def test_what_is_unclear_is_asked_and_an_offered_answer_settles_it(text, answer, names):
    table = class_table(text.format(a=AINO, e=EINO, o=OILI, u=UUNO).replace("|", "\n"))
    assert table["question"]["option"] == "name-column" and table["rows"] and not table["pupils"]
    assert answer in [each["value"] for each in table["question"]["answers"]]
    assert read(text, name_column=answer)[0] == names


def test_the_table_shows_every_row_with_what_became_of_it():
    cells = [["3B"], ["No", "Name"], [1, AINO], [None, None], [2, EINO], [None, "Total 2"]]
    table = json.loads(json.dumps(class_table(cells, language="fi")))
    assert [(each["letter"], each["role"]) for each in table["columns"]] == [("A", None), ("B", "name")]
    assert [(each["line"], each["reason"]) for each in table["rows"]] == [
        (1, "title"),
        (2, "heading"),
        (3, None),
        (5, None),
        (6, "label"),
    ]
    assert table["rows"][1]["left_out"] == "otsikot" and table["rows"][2]["pupil"] == {"name": AINO}
