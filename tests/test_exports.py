"""Lists that were made for something else: the right pupils, and a word about all that was left out."""

import io
import json
import sys
import zipfile

import openpyxl
import pytest
from measure import DATA

from generator.config.class_table import class_table
from generator.config.editing import set_value
from generator.config.files import decode_text

AINO, EINO, OILI, UUNO = CLASS = ["Aino Esimerkki", "Eino Malli", "Oili Koe", "Uuno Keksitty"]
SHEETS = "materials: [{kind: worksheet, tasks: area, per: pupil}]\n"


def read(source, name="list.csv", **choices):
    """The names, and the code and line of each warning and error."""
    if isinstance(source, str):
        source = source.format(a=AINO, e=EINO, o=OILI, u=UUNO).replace("|", "\n").encode()
    table = class_table(source, name, {key.replace("_", "-"): value for key, value in choices.items()})
    assert not table["question"]
    said = [(each["code"], each["line"]) for each in table["warnings"] + table["errors"]]
    return [pupil["name"] for pupil in table["pupils"]], said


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
        ("brackets.txt", ["كريم Testi (3B)", "سلمى Malli (A)"], []),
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
        ("Name,Score|{a},9|{e},7|Moyenne,8|Max,9|Min,7", [4, 5, 6]),
        ("Name,Score|{a},9|{e},7|Class average,8|Highest score,9", [4, 5]),
        ("Nro;Nimi|1;{a}|2;{e}|3;|Yht.;2", [5]),
        ("Name|{a}|{e}||12.1.2026|Page 1 of 1", [5, 6]),
        ("Name|{a}|{e}|Maanantai 12.1.", [4]),
        ("Name|{a}|{e}||Made with Example", [5]),
        ("Name|{a}|Opettaja: Maija Malli|{e}|Matti Malli (ohjaaja)", [3, 5]),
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
        ("Nimi|Esimerkki, Aino|Malli, Eino", []),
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


def test_a_row_that_may_be_either_is_read_and_named():
    assert read("Deltagare|{a}|{e}|{o}") == (["Deltagare", *CLASS[:3]], [("row-doubtful", 1)])
    assert read("Vorname;Surname|Aino;Esimerkki") == (["Esimerkki"], [("only-surnames", 1)])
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


def workbook(rows, change=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(data := io.BytesIO())
    return data.getvalue()


def test_hidden_rows_and_columns_are_not_read():
    def hide(sheet):
        sheet.row_dimensions.group(3, 4, hidden=True)
        sheet.column_dimensions["A"].hidden = True

    data = workbook([["Nimi", "Nimi"], *(["Viime Vuosi", name] for name in CLASS)], hide)
    assert read(data, "a.xlsx") == ([AINO, UUNO], [("column-hidden", 1), ("rows-hidden", 3)])
    assert read(data, "a.xlsx", name_column="A")[0] == ["Viime Vuosi"] * 2


def test_a_merged_cell_counts_on_each_row_but_a_merged_name_is_one_pupil():
    def merge(sheet):
        for cells in ("A1:C1", "B3:B4", "A5:A6", "B5:B6"):
            sheet.merge_cells(cells)

    rows = [["Luokka 3B"], ["Etunimi", "Sukunimi", "Puhelin"], ["Aino", "Koe", 1], ["Oili", None, 2]]
    data = workbook([*rows, ["Eino", "Malli", 3], [None, None, 4]], merge)
    assert read(data, "a.xlsx") == (["Aino Koe", OILI, EINO], [])


@pytest.mark.parametrize(
    ("row", "names"),
    [(["Eino", "=B2", "easy"], [AINO, "Eino"]), (["Eino", "Malli", "=C2"], CLASS[:2]), (["=A2", "=B2"], [AINO])],
)
def test_a_formula_with_no_saved_result_is_named(row, names):
    data = workbook([["First name", "Surname", "Level", "Sum"], ["Aino", "Esimerkki", "easy", "=1+1"], row])
    assert read(data, "a.xlsx") == (names, [("formula-unsaved", 3)])
    assert bool(class_table(data, "a.xlsx")["errors"]) == ("Eino" in names)  # half a name is never printed


def ods(body):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    sheet = f'<table:table table:name="3B">{body}</table:table>'
    content = f"<office:body><office:spreadsheet>{sheet}</office:spreadsheet></office:body>"
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", f"<office:document-content {spaces}>{content}</office:document-content>")
    return data.getvalue()


def ods_row(*cells, more=""):
    written = (each if each.startswith("<table:") else ods_cell(each) for each in cells)
    return f"<table:table-row {more}>{''.join(written)}</table:table-row>"


def ods_cell(text, more=""):
    note = "<office:annotation><text:p>A note</text:p></office:annotation>"
    return f"<table:table-cell {more}>{note}<text:p>{text}</text:p></table:table-cell>"


def test_an_ods_file_is_read_as_it_looks(build, write):
    empty = '<table:table-cell table:number-columns-repeated="16000"/>'
    rows = [
        ods_row("Nimi", "Taso", empty),
        ods_row("Aino<text:s/><text:span>Esi</text:span>merkki", ods_cell("vaikea", 'table:number-rows-spanned="2"')),
        ods_row(EINO, "<table:covered-table-cell/>"),
        ods_row(OILI, more='table:visibility="filter"'),
        ods_row(UUNO, "1", more='table:number-rows-repeated="2"'),
        ods_row(empty, more='table:number-rows-repeated="1048000"'),
    ]
    write("3B.ods", ods("".join(rows)))
    built = build(f"pupils: 3B.ods\n{SHEETS}")
    pupils = [(sheet["pupil"], sheet["level"]) for sheet in built["sheets"]]
    assert pupils == [(AINO, "hard"), (EINO, "hard"), (UUNO, "easy"), (UUNO, "easy")]
    assert [(each["code"], each["line"]) for each in built["warnings"]] == [("rows-hidden", 4)]


def test_a_name_that_is_struck_through_is_read_and_named():
    def strike(sheet):
        sheet["A3"].font = openpyxl.styles.Font(strike=True)
        sheet["B2"].font = openpyxl.styles.Font(strike=True)

    book = workbook([["Nimi", "Läksy"], [AINO, "kirja"], [EINO, "vihko"]], strike)
    assert read(book, "list.xlsx") == ([AINO, EINO], [("row-struck", 3)])
    for suffix in ("xlsx", "ods"):
        path = DATA / f"inputs/libreoffice/struck.{suffix}"
        assert read(path.read_bytes(), path.name) == (CLASS, [("row-struck", 3)])


def test_a_small_ods_file_cannot_repeat_itself_into_a_huge_one():
    wide = ods_cell("x", 'table:number-columns-repeated="200"')
    for count in (9_000, 10**12):
        assert read(ods(ods_row(wide, more=f'table:number-rows-repeated="{count}"')), "a.ods")[1] == [
            ("over-limit", None)
        ]


def test_a_missing_module_is_not_a_bad_file(monkeypatch):
    data = workbook([[AINO]])
    monkeypatch.delitem(sys.modules, "generator.config.xlsx", raising=False)
    monkeypatch.setitem(sys.modules, "openpyxl.reader.excel", None)
    assert read(data, "a.xlsx") == ([], [("list-needs-module", None)])


MIXED = f"""Nimi;Pöytä;Kieli;Tuki
{AINO};1;suomi;
{EINO};2,0;English;Large print and fewer
{OILI};-;klingon;capitals, braille
"""
MIXED_PUPILS = [
    {"name": AINO, "table": "1", "language": "fi"},
    {"name": EINO, "table": "2", "language": "en", "support": ["large", "fewer"]},
    {"name": OILI, "support": ["capitals"]},
]


def test_other_columns_are_hinted_at_and_read_only_when_named(build, write):
    write("list.csv", MIXED)
    built = build(f"pupils: list.csv\n{SHEETS}")
    assert not built["warnings"]
    fixes = sorted(hint["fix"].split("“")[1][:-2] for hint in built["hints"])
    assert fixes == ["language-column: C", "support-column: D", "table-column: B"]
    table = class_table(MIXED)
    assert [column["seen"] for column in table["columns"]] == [None, "table", "language", "support"]
    assert table["pupils"] == [{"name": name} for name in CLASS[:3]]


def test_a_mixed_class_is_the_same_from_a_list_and_from_the_config(build, write):
    choices = {"table-column": "pöytä", "language-column": "C", "support-column": "4"}
    table = class_table(MIXED, choices=choices)
    assert table["pupils"] == MIXED_PUPILS
    assert [(each["code"], each["line"]) for each in table["warnings"]] == [
        ("unknown-language", 4),
        ("unknown-support", 4),
    ]
    write("list.csv", MIXED)
    from_list = build(f"pupils: list.csv\n{SHEETS}" + "".join(f"{key}: {value}\n" for key, value in choices.items()))
    assert not from_list["hints"]
    assert build(set_value(SHEETS, ["pupils"], MIXED_PUPILS))["sheets"] == from_list["sheets"]


def test_a_pupils_unknown_value_is_a_warning_and_an_unknown_key_an_error(build, refuse):
    warnings = build(f"pupils:\n- Eino:easy\n- {{name: Aino, language: klingon, level: null}}\n{SHEETS}")["warnings"]
    assert [(each["code"], each["line"]) for each in warnings] == [("unknown-language", 3)]
    [error] = refuse(f"pupils: [{{name: Aino, tabel: 2}}]\n{SHEETS}")
    assert error["code"] == "unknown-key" and "“table”" in error["fix"]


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
