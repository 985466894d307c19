"""A class of four, and what is read from a list of it."""

from generator.config.class_table import class_table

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
