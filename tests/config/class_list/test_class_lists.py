from pathlib import Path

import openpyxl
import pytest

from tests.support.measure import DATA

NAMES = ["Aino Esimerkki", "Väinö Mallikas", "Šárka Vzorová", "Aino Esimerkki"]
LEVELS = ["easy", "hard", "medium", "medium"]
CONFIG = "pupils: {}\n{}\nmaterials: [{{kind: worksheet, tasks: area, per: pupil}}]"


@pytest.fixture
def read(build):
    def read(file, more=""):
        built = build(CONFIG.format(file, more))
        return (
            [s["pupil"] for s in built["sheets"]],
            [s["level"] for s in built["sheets"]],
            [w["code"] for w in built["warnings"]],
        )

    return read


def rows(heading, row):
    parts = [
        {"n": n, "first": name.split()[0], "last": name.split()[1], "level": level}
        for n, (name, level) in enumerate(zip(NAMES, LEVELS, strict=True), 1)
    ]
    return heading + "".join(row.format(**each) + "\n" for each in parts)


@pytest.mark.parametrize("name", ["plain.txt", "excel-finnish.csv", "title-above-header.csv", "workbook.xlsx"])
def test_the_saved_lists(read, name):
    assert read(DATA / "inputs/class-lists" / name) == (NAMES, LEVELS if name[0] in "tw" else ["medium"] * 4, [])


@pytest.mark.parametrize(
    ("heading", "row", "warnings"),
    [
        ("", "{n}. {first}  {last} ", []),
        ("", "{last}, {first}", ["comma-guessed"]),
        ("Sukunimi, Etunimi\n", "{last}, {first}", []),
        ("Nimi\n", '"{last}, {first}"', []),
        ("", "{n};{first} {last}", []),
        ("", "- {first} {last}", []),
        ("```\nNimi\n-----\n", "{first} {last}", []),
        ("Oppilaat\n\n", "{first} {last}\n", []),
        ("Luokka 3B\n", "{first} {last}", ["row-skipped"]),
        ("Oppilaat\nSyksy 2026\nNro\tSUKUNIMI\tEtunimi\tLuokka\n", "{n}\t{last}\t{first}\t3B", []),
        ("sep=;\nFirst name;Last name;Email\n", "{first};{last};x{n}@example.org", []),
        ("Surname,Name,Guardian\n", "{last},{first},Joku Muu", []),
        ("Pupil|Teacher\n", "{first} {last}|Ope Esimerkki", []),
        ("Sukunimi Etunimi\n", "{last} {first}", []),
        ("Oppilaan nimi:;Huoltajan nimi\n", "{last}, {first};Joku Muu", []),
        ("Sukunimi;Etunimet;Kutsumanimi\n", "{last};{first} Toinen;{first}", []),
        (";;\n;Nimi;\n", ";{first} {last};\n;;", []),
        ("", "{first},{last}", ["name-order-guessed"]),
        ("", "3B;{first} {last};x{n}@example.org", ["name-column-guessed"]),
    ],
)
def test_the_names_are_found(read, write, heading, row, warnings):
    assert read(write("list.csv", rows(heading, row).encode())) == (NAMES, ["medium"] * 4, warnings)


@pytest.mark.parametrize(
    "text",
    [
        rows("", "{first} {last};{level}"),
        rows("Taso,Nimi\n", "{level},{first} {last}")
        .replace("easy", "Helppo")
        .replace("hard", "VAIKEA")
        .replace("medium", "keskitaso"),
        rows("Name;Level (1-3)\n", "{first} {last};{level}")
        .replace("easy", "1")
        .replace("hard", "3,0")
        .replace("medium", "2"),
    ],
)
def test_the_levels_are_found(read, write, text):
    assert read(write("list.csv", text.encode())) == (NAMES, LEVELS, [])


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-16", NAMES),
        ("cp1252", NAMES),
        ("cp1252", ["Åsa Öhman", "Zoë O’Example", "Måns Sjöblom"]),
        ("mac_roman", ["Väinö Mallikas", "Päivi Äijälä"]),
        ("cp850", ["Väinö Mallikas", "Päivi Äijälä"]),
        ("cp1251", ["Олена Приклад", "Иван Пример"]),
    ],
)
def test_the_encoding_is_found(read, write, encoding, names):
    found, _, warnings = read(write("list.txt", "\r\n".join(names).encode(encoding)))
    assert found == names and warnings == ["encoding-guessed"] * (encoding in ("mac_roman", "cp850", "cp1251"))


def test_an_encoding_can_be_named(read, write):
    assert read(write("list.txt", "Gergő Példa".encode("cp1250")), "list-encoding: cp1250")[0] == ["Gergő Példa"]


def test_an_unclear_column_is_refused_and_the_option_settles_it(read, refuse, write):
    write("list.csv", rows("", "Huoltaja {first}nen;{first} {last}").encode())
    [error] = refuse(CONFIG.format("list.csv", ""))
    assert (error["file"], error["line"], error["code"]) == ("list.csv", 1, "which-column") and "name-column" in error[
        "fix"
    ]
    assert read("list.csv", "name-column: B")[0] == NAMES
    write("list.csv", rows("Kuka;Mikä\n", "{last};{first}").encode())
    assert read("list.csv", "name-column: mikä + kuka")[0] == NAMES


def test_an_unknown_level_is_refused_at_its_row(refuse, write):
    write("list.csv", "Name,Level\nAino,easy\nEino,esay\n")
    [error] = refuse(CONFIG.format("list.csv", ""))
    assert (error["file"], error["line"]) == ("list.csv", 3) and "easy" in error["fix"]


def test_a_workbook_with_two_classes_needs_its_sheet_named(read, refuse):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    for title, name in ("3A", "Aino"), ("3B", "Eino"):
        sheet = book.create_sheet(title)
        sheet.append(["Nimi"])
        sheet.append([name])
    book.save("list.xlsx")
    assert refuse(CONFIG.format("list.xlsx", ""))[0]["code"] == "which-sheet"
    assert read("list.xlsx", "list-sheet: 3b")[0] == ["Eino"]
    Path("list.xlsx").write_bytes(Path("list.xlsx").read_bytes()[:900])
    assert refuse(CONFIG.format("list.xlsx", ""))[0]["code"] == "not-a-class-list"


@pytest.mark.parametrize(
    "pupils", ["[Aino, No, Eino]", "Aino, No, Eino", "\n  - Aino\n  - No\n  - Eino: hard", "|\n  Aino\n  No\n  Eino"]
)
def test_names_in_the_config(read, pupils):
    assert read(pupils)[0] == ["Aino", "No", "Eino"]


def test_the_list_is_beside_the_config_and_the_count_is_reported(run, write):
    write("3 B/lista.txt", "Aino\nEino\n")
    assert "Read 2 pupils: Aino, Eino" in run("build", write("3 B/t.yaml", CONFIG.format("lista.txt", ""))).stdout


def test_one_listed_name_with_a_comma_is_one_pupil(read):
    assert read("\n  - Esimerkki, Aino") == (["Aino Esimerkki"], ["medium"], ["name-turned"])
