"""Class lists in the layouts that schools' systems and spreadsheets give them."""

import pytest

from generator.config.class_table import class_table
from tests.support.list_reading import AINO, CLASS, EINO, OILI, UUNO
from tests.support.measure import DATA


def table_of(text, **choices):
    """`|` parts the rows."""
    text = text.format(a=AINO, e=EINO, o=OILI, u=UUNO).replace("|", "\r\n")
    return class_table(text.encode(), "list.csv", choices)


def names_and_lines(table):
    """The pupils, and the line of each warning."""
    assert not table["question"] and not table["errors"]
    return [pupil["name"] for pupil in table["pupils"]], [each["line"] for each in table["warnings"]]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Oppilas;Huoltaja;|;Nimi;Puhelin|{a};Tiina Koe;1|{e};Matti Koe;2", [2]),
        (
            "Nimi;Rooli|{a};Oppilas|Tiina Koe;Huoltaja|Timo Koe;Huoltaja|{e};Oppilas|Matti Koe;Huoltaja|Li Koe;Äiti",
            [3, 4, 6, 7],
        ),
        ("Sunny Hill Academy, 1|Class Register|Name|{a}|Sunny Hill Academy, 2|Class Register|Name|{e}", [1, 5, 6, 7]),
        ("Nimi;Sp|{a};T|{e};P||Tyttöjä;1|Poikia;1|Kaikki;2", [5, 6, 7]),
        ("Nimi;Pisteet|{a};9|{e};7|Hajonta;1,41", [4]),
        ("Name|{a}|(blank)|{e}", [3]),
        ("Name|{a}|{e}|https://example.org/3b|office@example.org", [4, 5]),
        ("A|{a}|B|{e}", [1, 3]),
        ("[3A]|{a}|[3B]|{e}", [1, 3]),
        ("3A|{a}|Opettaja: Maija Malli|3B|{e}", [1, 3, 4]),
        ("Nimi;Koe|Maksimi;10|Painoarvo;2|{a};9|{e};7", [2, 3]),
        ("Nimi;Taso|{a};helppo|{e};vaikea||helppo;1|vaikea;1", [5, 6]),
        ("3A: {a}, {e}", []),
        (";;Huoltaja;|Etunimi;Sukunimi;Etunimi;Sukunimi|Aino;Esimerkki;Tiina;Koe|Eino;Malli;Matti;Koe", [2]),
        ("Etunimi;Sukunimi;Lapsen etunimi|Tiina;Koe;{a}|Matti;Koe;{e}", [1]),
        ("Preferred Name,First Name,Last Name|{a},Aino Maria,Esimerkki|,Eino,Malli", []),
        ('Id,Name|="007",="{a}"|="008",="{e}"', []),
        ('Name|"Esimerkki, Aino"|"Malli, Eino"', []),
        ("1 - {a}|2 - {e}", []),
        ("☐ {a}|☐ {e}", []),
        ("•\t{a}|•\t{e}", []),
        ("Legal Surname,Legal Forename,Preferred Forename|Esimerkki,Maria,Aino|Malli,Eino,", []),
        ("Nimi             Luokka|{a}   3A|{e}       3A", []),
        ("Nimi|Aino  Esimerkki|Eino  Malli", []),
        ("Oppilas;;Taso|1;{a};helppo|2;{e};vaikea", []),
        ("Nimi;;Taso|Aino;Esimerkki;helppo|Eino;Malli;vaikea", [1]),
        ("Etunimi;Aino;Eino|Sukunimi;Esimerkki;Malli", []),
        ("Name|{a}|FALSE|{e}|EPÄTOSI|FALSKT", [3, 5, 6]),
        ("Name|{a}|nan|None|null|undefined|{e}", [3, 4, 5, 6]),
        ("Name|{a}|{e}|Friday, December 25, 2026", [4]),
        ("Imię;Nazwisko;Klasa|Aino;Esimerkki;3A|Eino;Malli;3A", [1, 1]),
    ],
)
def test_a_layout_gives_its_pupils_and_names_the_rest(text, lines):
    assert names_and_lines(table_of(text)) == ([AINO, EINO], lines)


@pytest.mark.parametrize(
    "text",
    [
        "Punaiset Ketut|1. {a}|2. {e}|Siniset Siilit|1. {o}|2. {u}",
        "KETUT|{a}|{e}|SIILIT|{o}|{u}",
        "Ketut|{a}|{e}||Siilit|{o}|{u}",
        "Nimi;Taso|Ketut;|{a};1|{e};2|Siilit;|{o};1|{u};3",
        "Nro;Nimi|;Punaiset Ketut|1;{a}|2;{e}|;Siniset Siilit|1;{o}|2;{u}",
    ],
)
def test_a_label_in_any_words_is_told_by_its_shape(text):
    table = table_of(text)
    assert names_and_lines(table)[0] == CLASS
    assert [each["code"] for each in table["warnings"]] == ["row-skipped"] * 2


@pytest.mark.parametrize(
    ("text", "names", "lines"),
    [
        ("Nimi;Luokka|{a};3A|{e};3A|Mono;", [AINO, EINO, "Mono"], [4]),
        ("Nimi;Luokka;Pisteet|Mono;3A;|{a};3A;9|{e};3A;7", ["Mono", AINO, EINO], [2]),
        ("Nro;Nimi;Pisteet|1;{a};9|2;{e};7|3;Page;8", [AINO, EINO, "Page"], [4]),
        ("Nimi;Pisteet|{a};9|{e};8|Mono;8", [AINO, EINO, "Mono"], [4]),
        ("Sukunimi;Etunimi|Esimerkki;Aino|Malli;Eino||;Mono|Koe;Oili", [AINO, EINO, "Mono", OILI], [5]),
        ("{a}|{e}||Mono|{o}||{u}|Li Koe", [AINO, EINO, "Mono", OILI, UUNO, "Li Koe"], [4]),
        ("{a}|{e}||Mono|{o}|{u}", [AINO, EINO, "Mono", OILI, UUNO], [4]),
        ("Mono|{a}|{e}||{o}|{u}", ["Mono", *CLASS], [1]),
        ("Page Koe|Page Malli|{a}|{e}", ["Page Koe", "Page Malli", AINO, EINO], [1]),
        ("Name|Nan|True|Null|Aino", ["Nan", "True", "Null", "Aino"], []),
        ("{a};poissa|{e};9+|{o};18/20", [AINO, EINO, OILI], [1]),
        ("Nimi|{a}|{e}|{o}|{u}||Li Koe", [*CLASS, "Li Koe"], [7]),
        ("Nimi;Luokka|{a};3A|{e};3A|{o};3A|{u};3A|Li Koe;", [*CLASS, "Li Koe"], [6]),
        ("{a}|{e}||Al van der Malli", [AINO, EINO, "Al van der Malli"], [4]),
        ("Mono|{a}|{e}|Solo|{o}|{u}", ["Mono", AINO, EINO, "Solo", OILI, UUNO], [1, 4]),
        ("Sukunimi;Kutsumanimi|Esimerkki;Aino|Malli;", [AINO, "Malli"], [3]),
        ("Aino 1|Aino 2|{e}|{o}|{u}", ["Aino 1", "Aino 2", EINO, OILI, UUNO], []),
        ("Nimi;Huoltaja|Aino;Tiina Koe|Aino;Kaisa Malli", ["Aino", "Aino"], []),
        (
            "Aino;Esimerkki|Eino;Malli|Li;Child|Oili;Koe|Uuno;Keksitty|Jo;Koe",
            [AINO, EINO, "Li Child", OILI, UUNO, "Jo Koe"],
            [1],
        ),
        ('Name|{a}|"John Sample, Jr."', [AINO, "John Sample, Jr."], []),
        (
            'Name|"García López, Ana María"|"De Malli, Jan Willem"',
            ["Ana María García López", "Jan Willem De Malli"],
            [],
        ),
        ("Nimi;|Aino;Tyttö|Eino;Poika|Oili;Tyttö|Uuno;Poika", ["Aino", "Eino", "Oili", "Uuno"], []),
        ("Tyttö;{a}|Poika;{e}|Tyttö;{o}|Poika;{u}", CLASS, [1]),
    ],
)
def test_an_ordinary_list_loses_nobody(text, names, lines):
    assert names_and_lines(table_of(text)) == (names, lines)


@pytest.mark.parametrize(("last", "is_pupil"), [("Snitt;7,5", False), ("Kaikki;30", False), ("Max;9", True)])
def test_a_total_among_first_names_is_left_out(last, is_pupil):
    names, lines = names_and_lines(table_of(f"Nimi;Koe|Aino;9|Eino;7|Oili;8|Uuno;6|{last}"))
    assert (len(names), lines) == ((5, []) if is_pupil else (4, [6]))


def test_a_level_after_a_name_is_not_printed():
    assert table_of("Aino: helppo|Eino - hard|Oili (lätt)|Uuno Hard|Li (uusi)")["pupils"] == [
        {"name": "Aino", "level": "easy"},
        {"name": "Eino", "level": "hard"},
        {"name": "Oili", "level": "easy"},
        {"name": "Uuno Hard"},
        {"name": "Li"},
    ]


@pytest.mark.parametrize("suffix", ["ods", "xlsx"])
@pytest.mark.parametrize(
    ("stem", "names", "levels", "lines"),
    [
        ("grade-book", [AINO, EINO, UUNO], "easy easy hard", [7, 9, 10, 11]),
        ("banners", CLASS, "easy easy hard medium", [2, 5]),
        ("merged-heading", CLASS, "easy easy easy easy", [1]),
        ("heading-over-numbers", CLASS, "easy easy easy easy", []),
        ("merged-tables", CLASS, "easy easy hard hard", []),
        ("failed-formulas", [AINO, EINO], "", [3, 4]),
        ("second-sheet", CLASS, "easy easy easy easy", []),
    ],
)
def test_what_libreoffice_saves(stem, suffix, names, levels, lines):
    path = DATA / f"inputs/libreoffice/{stem}.{suffix}"
    table = class_table(path.read_bytes(), path.name)
    assert names_and_lines(table) == (names, lines)
    assert [pupil["level"] for pupil in table["pupils"] if "level" in pupil] == levels.split()


def test_one_table_may_be_written_in_many_ways(build):
    tables = ["1", "1.0", "01", "1.", "'#1'", "Pöytä 1", "1. pöytä", "Table1", "10", "A", "Bord a", "Team"]
    pupils = "".join(f"- {{name: Aino, table: {table}}}\n" for table in tables)
    built = build(f"pupils:\n{pupils}materials: [{{kind: grid, per: group}}]")
    assert [len(sheet["pupils"]) for sheet in built["sheets"]] == [8, 1, 2, 1]


def test_an_empty_tick_box_is_no_support():
    table = table_of("Nimi;Tuki|{a};FALSE|{e};0|{o};EPÄTOSI|{u};TRUE", **{"support-column": "B"})
    assert names_and_lines(table) == (CLASS, [5])
    assert not any("support" in pupil for pupil in table["pupils"])
