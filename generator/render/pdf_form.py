"""Writes the checker PDF: a document with text fields and a script.

reportlab has no public way to add calculations or a document script, so this module builds those objects itself.
That, and the shared resources in `pdf.py`, is why `pyproject.toml` bounds reportlab's version.
"""

import json
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString

from generator.document import GAME_FIELD, Checker, FormField
from generator.render.pdf import POINTS_PER_MM, render_pdf
from generator.render.script import shared_script, source

_READ_ONLY, _MULTILINE, _NO_SPELL_CHECK = 1, 1 << 12, 1 << 22
_HIDDEN, _PRINTS = 2, 4


def render_checker_pdf(checker: Checker) -> bytes:
    form = _FormWriter(checker)
    return render_pdf(checker.document, form.add_fields, form.finish)


def _action(script: Any) -> Any:
    return PDFDictionary({"S": PDFName("JavaScript"), "JS": script})


class _FormWriter:
    def __init__(self, checker: Checker) -> None:
        self.checker = checker
        self.references: dict[str, Any] = {}
        # Viewers draw typed text themselves, and the one font that all of them have for it is Helvetica.
        names = {
            "Type": "Font",
            "Subtype": "Type1",
            "BaseFont": "Helvetica",
            "Encoding": "WinAnsiEncoding",
            "Name": "Helv",
        }
        self.font = PDFDictionary({key: PDFName(name) for key, name in names.items()})

    def _resources(self, canvas: Any) -> Any:
        return PDFDictionary({"Font": PDFDictionary({"Helv": canvas._doc.Reference(self.font)})})

    def add_fields(self, canvas: Any, page: int) -> None:
        for field in self.checker.fields:
            if field.page == page:
                self._add(canvas, field, self._entries(canvas, field))
        if page == 0:
            game = FormField(
                GAME_FIELD, 0, (0, 0, 1, 1), "", value=json.dumps(self.checker.game, separators=(",", ":"))
            )
            self._add(canvas, game, {"F": _HIDDEN, "Ff": _READ_ONLY})

    def _entries(self, canvas: Any, field: FormField) -> dict[str, Any]:
        flags = _NO_SPELL_CHECK | _READ_ONLY * (field.kind != "typed") | _MULTILINE * field.lines
        entries: dict[str, Any] = {"F": 0 if field.kind == "notice" else _PRINTS, "Ff": flags}
        if field.kind == "worked-out":
            entries["AA"] = PDFDictionary({"C": _action(PDFString(f'event.value = workedOut(this, "{field.name}");'))})
        width, height = (side * POINTS_PER_MM for side in field.box[2:])
        size = field.size * POINTS_PER_MM
        shown = (
            f"BT /Helv {size:.1f} Tf 0.7 0 0 rg 2 {(height - size * 0.7) / 2:.1f} "
            f"Td <{field.value.encode('cp1252', 'replace').hex()}> Tj ET"
        )
        box = {"Type": PDFName("XObject"), "Subtype": PDFName("Form"), "BBox": PDFArray([0, 0, width, height])}
        look = PDFStream(
            PDFDictionary(box | {"Resources": self._resources(canvas)}), f"/Tx BMC {shown * bool(field.value)} EMC"
        )
        return entries | {"AP": PDFDictionary({"N": canvas._doc.Reference(look)})}

    def _add(self, canvas: Any, field: FormField, entries: dict[str, Any]) -> None:
        x, y, width, height = field.box
        top = self.checker.document.pages[field.page].paper.height - y
        widget = PDFDictionary(
            {
                "Type": PDFName("Annot"),
                "Subtype": PDFName("Widget"),
                "FT": PDFName("Tx"),
                "T": PDFString(field.name),
                "TU": PDFString(field.label),
                "V": PDFString(field.value),
                "DV": PDFString(field.value),
                "P": canvas._doc.thisPageRef(),
                "Rect": PDFArray([side * POINTS_PER_MM for side in (x, top - height, x + width, top)]),
                "DA": PDFString(
                    f"/Helv {field.size * POINTS_PER_MM:.1f} Tf {'0.7 0 0 rg' if field.kind == 'notice' else '0 g'}"
                ),
                "Q": int(field.centred),
                **entries,
            }
        )
        canvas._addAnnotation(widget)
        self.references[field.name] = canvas._doc.Reference(widget)

    def finish(self, canvas: Any) -> None:
        doc = canvas._doc
        worked_out = [self.references[field.name] for field in self.checker.fields if field.kind == "worked-out"]
        doc.Catalog.AcroForm = doc.Reference(
            PDFDictionary(
                {
                    "Fields": PDFArray(list(self.references.values())),
                    "CO": PDFArray(worked_out),
                    "DA": PDFString("/Helv 10 Tf 0 g"),
                    "DR": self._resources(canvas),
                }
            )
        )
        script = doc.Reference(PDFStream(content=shared_script(self.checker) + source("pdf.js")))
        scripts = PDFDictionary({"Names": PDFArray([PDFString("rodprint"), doc.Reference(_action(script))])})
        doc.Catalog.Names = PDFDictionary({"JavaScript": scripts})
