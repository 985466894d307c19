"""What we rely on inside reportlab, and that the PDFs keep to the specification."""

import io
import re

import numpy as np
import pymupdf
import pytest
import reportlab
from PIL import Image
from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from tests.support.measure import ROOT

PRIVATE = {
    "canvas": "_doc _addAnnotation",
    "document": "Reference thisPageRef Catalog addForm getXObjectName xobjDict Pages.pages delayedFonts idToObject",
    "page": "Resources Trans Rotate Contents stream MediaBox pagewidth pageheight",
    "font": "splitString getSubsetInternalName state addObjects",
    "pdfdoc": "PDFStream PDFDictionary PDFArray PDFString PDFObjectReference BasicFonts",
}


def test_reportlab_still_has_the_private_objects_that_we_use():
    canvas = Canvas(io.BytesIO())
    canvas.showPage()
    document = getattr(canvas, "_doc", None)
    pages = getattr(getattr(document, "Pages", None), "pages", [None])
    font = TTFont("probe", str(ROOT / "templates/fonts/Andika-Regular.ttf"))
    owners = {"canvas": canvas, "document": document, "page": pages[0], "font": font, "pdfdoc": pdfdoc}
    moved = []
    for owner, names in PRIVATE.items():
        for name in names.split():
            found = owners[owner]
            for part in name.split("."):
                found = getattr(found, part, ...)
            if found is ...:
                moved.append(f"{owner}.{name}")
    assert not moved, f"reportlab {reportlab.Version} has moved {moved}: mend generator/render/reportlab_objects.py"


def test_only_one_module_touches_them():
    private = re.compile(r"pdfdoc|\._doc\b|canvas\._|splitString")
    users = [path.name for path in (ROOT / "generator").rglob("*.py") if private.search(path.read_text("utf-8"))]
    assert users == ["reportlab_objects.py"]


def test_the_header_has_the_version_that_print_scaling_needs(build):
    build("materials: [score-sheet]")
    for name in ("t.pdf", "t-checker.pdf"):
        with open(f"output/{name}", "rb") as file:
            assert file.readline().strip() == b"%PDF-1.7"


def test_no_unicode_map_has_a_block_of_more_than_100(build):
    alphabets = [range(0x410, 0x450), range(0x100, 0x131), range(0x61, 0x7B)]
    names = [
        "".join(map(chr, letters[start : start + 13])) for letters in alphabets for start in range(0, len(letters), 13)
    ]
    build(f"pupils: [{', '.join(names)}, A😀]\nmaterials: [{{kind: grid, per: pupil}}]")
    pdf = pymupdf.open("output/t.pdf")
    streams = [pdf.xref_stream(number) or b"" for number in range(1, pdf.xref_length())]
    blocks = [block for stream in streams for block in re.findall(rb"(?s)(\d+) beginbfchar\n(.*?)\nendbfchar", stream)]
    assert all(int(count) == len(entries.splitlines()) for count, entries in blocks)
    assert max(int(count) for count, _ in blocks) == 100
    assert [name for name, page in zip([*names, "😀"], pdf, strict=True) if name not in page.get_text()] == []


@pytest.mark.parametrize(("paper", "size"), [("A4", (2100, 2970)), ("Letter", (2159, 2794))])
def test_a_png_is_at_true_size_and_in_the_pages_colours(build, paper, size):
    grid = "{kind: grid, columns: 10, rows: 10, color: dc3a34, weight: 0.6, scale-check: no}"
    build(f"paper: {paper}\nmaterials: [{grid}]", formats="png")
    image = Image.open("output/t-001.png")
    assert (image.size, tuple(map(round, image.info["dpi"]))) == (size, (254, 254))
    red = abs(np.asarray(image).astype(int) - (0xDC, 0x3A, 0x34)).max(axis=2) < 4
    for axis in (0, 1):
        lines = np.flatnonzero(red.sum(axis=axis) > 900)
        assert lines[-1] - lines[0] - 5 == pytest.approx(1000, abs=1)
