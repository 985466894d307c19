"""A pupil's sheet can be made again: the same tasks, under the same id."""

import re

from tests.support.measure import DATA, texts
from tests.support.summaries import tasks_of


def test_a_sheet_depends_on_the_seed_and_the_pupil_only(build):
    def sheets(names, *flags):
        built = build(f"pupils: [{names}]\nmaterials: [{{kind: worksheet, per: pupil}}]", *flags)
        return [(sheet["id"], sheet["tasks"]) for sheet in built["sheets"]]

    aino, eino, other_aino = sheets("Aino, Eino, Aino")
    assert aino[1] != other_aino[1] and aino[0] != other_aino[0]
    assert sheets("Uusi, Eino, Aino, Aino", "--lang", "fi", "--paper", "letter")[1:] == [eino, aino, other_aino]
    assert sheets("Aino", "--seed", "2")[0][1] != aino[1]


def test_an_id_that_no_sheet_has_is_refused_and_no_other_is_offered(build, run):
    config = (DATA / "samples/worksheets.yaml").read_bytes()
    printed = build(config)["sheets"][0]["id"]
    for wanted in "2Z9-QQQ", printed[:-1] + "0":
        message = run("build", "t.yaml", "--only", wanted, status=2).stderr
        assert wanted in message and printed.casefold() not in message.casefold()


def test_a_lost_sheet_is_printed_again_by_name_or_id(build, run):
    config = (DATA / "samples/worksheets.yaml").read_bytes()
    eino = build(config)["sheets"][1]
    for wanted in "eino malli", "Eino", eino["id"].lower():
        assert [sheet["id"] for sheet in build(config, "--only", wanted)["sheets"]] == [eino["id"]]
        assert texts("output/t-reprint.pdf") == texts("output/t.pdf")[1:2]
        assert "Aino" not in texts("output/t-reprint-key.pdf")[0]
    assert "eino malli" in run("build", "t.yaml", "--only", "Eino Mali", status=2).stderr


def test_an_id_follows_the_tasks(run):
    variants = ["", "--level easy", "--level hard", "--tasks volume", "--count 3", "--grade 4", "--support fewer"]
    variants += ["--tasks tally --level easy", "--tasks tally --level hard", "--scoring beginner"]

    def id_of(flags):
        return run("make", "worksheet", "--json", "-f", "pdf", *flags.split()).json["sheets"][0]["id"]

    assert len(set(map(id_of, variants))) == len(variants)
    assert id_of("--lang fi --paper letter --support large") == id_of("")


def test_fewer_is_the_start_of_the_same_sheet_and_the_key_is_the_teachers(build):
    def built(extra):
        return build(f"grade: 3\npupils: [{{name: Aino, {extra}}}]\nmaterials: [{{kind: worksheet, per: pupil}}]")

    whole = tasks_of(built("level: easy"))
    assert tasks_of(built("level: easy, language: fi, support: [fewer, large]")) == whole[:3]
    assert not re.search("helppo|easy|fewer|large", " ".join(texts("output/t.pdf")))
    [key] = texts("output/t-key.pdf")
    assert "Answer key" in key and "Aino easy" in key and "helppo" not in key
