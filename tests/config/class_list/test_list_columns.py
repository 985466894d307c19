"""Each pupil's table, language and support, from a list or from the config."""

from generator.config.class_table import class_table
from generator.config.editing import set_value
from tests.support.list_reading import AINO, CLASS, EINO, OILI, SHEETS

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
