"""One run for a class whose pupils have their own tables, languages and support."""

import pymupdf
import pytest

from generator.pipeline.job import Job
from tests.support.measure import texts

CLASS = """
language: en
pupils:
- {name: Aino, table: 2}
- {name: Eino, table: 10, language: fi}
- {name: Oili, table: 2, language: fi, support: [large, capitals]}
- {name: Uuno, table: 10, language: fi}
"""
NEWCOMER = CLASS.replace("pupils:", "pupils:\n- {name: Uusi, table: 1}")


def seated(built):
    return [(sheet["pupils"], sheet["language"]) for sheet in built["sheets"]]


def test_a_tables_sheet_comes_in_each_language_at_it(build):
    built = build(CLASS + "materials: [{kind: conversion-table, per: group}]")
    assert seated(built) == [(["Aino", "Oili"], "en"), (["Aino", "Oili"], "fi"), (["Eino", "Uuno"], "fi")]
    assert [("Names" in page, "Nimet" in page) for page in texts("output/t.pdf")] == [(1, 0), (0, 1), (0, 1)]


def test_a_newcomer_moves_nobody(build):
    materials = "materials: [{kind: board, set: [animals, shapes], per: pupil}, {kind: grid, per: pair}]"

    def sheets(pupils):
        built = build(pupils + materials)["sheets"]
        return [
            (sheet["pupils"], sheet["id"], sheet.get("figures")) for sheet in built if "Uusi" not in sheet["pupils"]
        ]

    before = sheets(CLASS)
    assert sheets(NEWCOMER) == before
    assert before[0][2] != before[2][2]  # Aino and Oili share a table


def test_each_pupil_reads_their_own_way_and_the_key_is_the_teachers(build):
    built = build(CLASS + "materials: [{kind: worksheet, tasks: [area], per: pupil}]")
    plain = build(
        "pupils: [Aino, Eino, Oili, Uuno]\nmaterials: [{kind: worksheet, tasks: [area], per: pupil}]", "-o", "x"
    )
    assert [sheet["tasks"] for sheet in built["sheets"]] == [sheet["tasks"] for sheet in plain["sheets"]]
    aino, eino, oili, _ = texts("output/t.pdf")
    assert "Name" in aino and "Nimi" in eino and "NIMI" in oili
    assert not any(word in oili.casefold() for word in ("large", "iso teksti", "keskitaso", "medium"))

    def prompt_size(page):
        spans = [
            span
            for block in page.get_text("dict")["blocks"]
            for line in block.get("lines", ())
            for span in line["spans"]
        ]
        return next(round(span["size"]) for span in spans if "?" in span["text"])

    assert [prompt_size(page) for page in pymupdf.open("output/t.pdf")] == [12, 12, 18, 12]
    assert texts("output/t-key.pdf") == texts("x/t-key.pdf")


def test_a_figures_title_follows_the_pupil(build):
    figures = "[fish, dog, cat, {shape: XXX/XXX, title: {en: Box, fi: Rasia}}]"
    build(CLASS + f"materials: [{{kind: board, figures: {figures}, per: pupil}}]")
    aino, eino = texts("output/t.pdf")[:2]
    assert "Fish" in aino and "Box" in aino
    assert "Kala" in eino and "Rasia" in eino


def test_the_checker_comes_in_each_language_of_the_class(build):
    names = [name.removeprefix("output/") for name in build(CLASS + "materials: [score-sheet]")["files"]]
    assert names == ["t.pdf", "t-checker.pdf", "t-checker.html", "t-checker-fi.pdf", "t-checker-fi.html"]


def test_a_reprint_that_finds_nothing_mentions_the_seed(build, refuse):
    [error] = refuse("seed: 77\nmaterials: [worksheet]", "--only", "AAA-AAA")
    assert "seed" in error["fix"] and "77" in error["fix"]


@pytest.mark.parametrize(
    "typed", ["[large print, caps]", "large capitals", "iso teksti, isot kirjaimet", "[large capitals]"]
)
def test_support_for_the_whole_class_is_read_by_any_name(typed):
    assert Job.of_text(f"support: {typed}\nmaterials: [grid]").lesson().config.support == ("large", "capitals")


def test_a_flag_takes_the_whole_classs_support_away(build):
    build("support: capitals\nmaterials: [rules]", "--support", "none")
    assert not texts("output/t.pdf")[0].isupper()
