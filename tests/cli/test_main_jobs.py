"""A job for each library that we depend on, each in a process of its own.

CI runs these again with OTHER_PYTHON, which has the lowest versions that pyproject.toml allows.
"""

import json
import os
import subprocess
import sys
from urllib.request import urlopen

import numpy as np
import pymupdf
import pytest
from PIL import Image

from tests.support.measure import DATA, pixels, texts
from tests.support.pdf_engine import Form
from tests.support.pictures import photo

pytestmark = pytest.mark.large

COMMAND = [os.environ.get("OTHER_PYTHON", sys.executable), "-m", "generator"]


def other(*arguments):
    done = subprocess.run([*COMMAND, *map(str, arguments), "--json"], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


def test_the_class_kit(run):
    built = other("build", "class-kit", "-o", "other", "-f", "pdf,svg")
    assert built["sheets"] == run("build", "class-kit", "-f", "pdf", "--json").json["sheets"]
    assert texts("other/class-kit.pdf") == texts("output/class-kit.pdf")


def test_a_png(run):
    other("make", "grid", "-o", "other", "-f", "png")
    run("make", "grid", "-f", "png")
    theirs, ours = (np.asarray(Image.open(f"{folder}/grid-001.png"), int) for folder in ("other", "output"))
    assert np.abs(theirs - ours).mean() < 1 < 255 - ours.mean()


@pytest.mark.usefixtures("cairo")
def test_a_die_with_pictures_and_joined_letters(run, write):
    write("a.jpg", photo(1))
    Image.open("a.jpg").resize((80, 60)).save("b.avif")
    write("c.svg", sorted((DATA / "pictures").glob("*.svg"))[0].read_bytes())
    config = write("die.yaml", "materials: [{kind: dice, dice: [a.jpg, b.avif, c.svg, مريم, 🐶, 6]}]")
    other("build", config, "-o", "other", "-f", "pdf")
    run("build", config, "-f", "pdf")
    assert np.abs(pixels("other/die.pdf", per_mm=2).astype(int) - pixels("output/die.pdf", per_mm=2)).max() < 40


def test_class_lists(write):
    write("list.csv", "Nimi\nPäivi Näyte\nVäinö Mallinen\n".encode("cp1252"))
    workbook = DATA / "inputs/class-lists/workbook.xlsx"
    for file, name in ("list.csv", "Päivi Näyte"), (workbook, "Šárka Vzorová"):
        sheets = other("make", "grid", "--pupils", file, "--per", "pupil", "-f", "pdf")["sheets"]
        assert name in [sheet["pupil"] for sheet in sheets]


def test_an_encrypted_form(run):
    form = DATA / "format-1/packing-filled.pdf"
    Form(form).save("safe.pdf", encryption=pymupdf.PDF_ENCRYPT_AES_256, owner_pw="owner")
    assert other("score", "safe.pdf")["players"] == run("score", form, "--json").json["players"]


def test_the_studio_is_served():
    with subprocess.Popen(
        [*COMMAND, "studio", "--port", "0", "--no-open"], stdout=subprocess.PIPE, text=True
    ) as studio:
        try:
            with urlopen(studio.stdout.readline().strip()) as page:
                assert b"class-kit" in page.read()
        finally:
            studio.terminate()
