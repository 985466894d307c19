"""Class lists in .xlsx and .ods files are read as they look."""

import io
import sys
import zipfile

import openpyxl
import pytest
import xlwt

from generator.config.class_table import class_table
from tests.support.list_reading import AINO, CLASS, EINO, OILI, SHEETS, UUNO, read
from tests.support.measure import DATA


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


def test_an_old_xls_file_is_read_as_it_looks():
    book = xlwt.Workbook(encoding="utf-8")
    sheet = book.add_sheet("3B")
    for at, name in enumerate(["Nimi", *CLASS]):
        sheet.write(at, 0, name, xlwt.easyxf(f"font: struck_out {int(name == UUNO)}"))
    sheet.write(0, 1, "Taso")
    sheet.write_merge(1, 2, 1, 1, "vaikea")
    sheet.row(3).hidden = True
    book.save(data := io.BytesIO())
    assert read(data.getvalue(), "3B.xls") == ([AINO, EINO, UUNO], [("rows-hidden", 4), ("row-struck", 5)])
    assert [pupil.get("level") for pupil in class_table(data.getvalue())["pupils"]] == ["hard", "hard", None]


def test_a_far_cell_cannot_fill_the_memory():
    assert read(workbook([[AINO]], lambda sheet: sheet.cell(9_000, 16_000, "x")), "a.xlsx")[1] == [("over-limit", None)]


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
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f"<office:document-content {spaces}>{content}</office:document-content>")
    return data.getvalue()


def ods_row(*cells, more=""):
    written = (each if each.startswith("<table:") else ods_cell(each) for each in cells)
    return f"<table:table-row {more}>{''.join(written)}</table:table-row>"


def ods_cell(text, more=""):
    note = "<office:annotation><text:p>A note</text:p></office:annotation>"
    return f'<table:table-cell office:value-type="string" {more}>{note}<text:p>{text}</text:p></table:table-cell>'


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
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    assert read(data, "a.xlsx") == ([], [("list-needs-module", None)])
