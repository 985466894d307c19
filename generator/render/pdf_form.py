"""Writes the checker PDF: a document with text fields and a script."""

import json
from typing import Any

from generator.document import GAME_FIELD, Checker, FormField
from generator.render.pdf import POINTS_PER_MM, render_pdf
from generator.render.reportlab_objects import Objects, PdfName, Stream

# A field's flags, and then its widget's.
_READ_ONLY = 1
_MULTILINE = 1 << 12
_NO_SPELL_CHECK = 1 << 22
_HIDDEN = 2
_PRINTS = 4

_NOTICE_RED = "0.7 0 0 rg"
_CAPITALS = 0.7  # Helvetica's, of the type size
# Viewers draw typed text themselves, and the one font that all of them have for it is Helvetica.
_HELVETICA = {
    "Type": PdfName("Font"),
    "Subtype": PdfName("Type1"),
    "BaseFont": PdfName("Helvetica"),
    "Encoding": PdfName("WinAnsiEncoding"),
    "Name": PdfName("Helv"),
}


def render_checker_pdf(checker: Checker, script: str) -> bytes:
    form = _FormWriter(checker, script)
    return render_pdf(checker.document, form.add_fields, form.finish)


def _action(script: Any) -> dict[str, Any]:
    return {"S": PdfName("JavaScript"), "JS": script}


class _FormWriter:
    def __init__(self, checker: Checker, script: str) -> None:
        self.checker = checker
        self.script = script
        self.references: dict[str, Any] = {}
        self.resources: dict[str, Any] = {}

    def add_fields(self, objects: Objects, page: int) -> None:
        if page == 0:
            self.resources = {"Font": {"Helv": objects.add(_HELVETICA)}}
        for field in self.checker.fields:
            if field.page == page:
                self._add(objects, field, self._behaviour(field) | {"AP": {"N": objects.add(self._look(field))}})
        if page == 0:
            game = json.dumps(self.checker.game, separators=(",", ":"))
            self._add(objects, FormField(GAME_FIELD, 0, (0, 0, 1, 1), "", value=game), {"F": _HIDDEN, "Ff": _READ_ONLY})

    def _behaviour(self, field: FormField) -> dict[str, Any]:
        flags = _NO_SPELL_CHECK
        if field.kind != "typed":
            flags |= _READ_ONLY
        if field.lines:
            flags |= _MULTILINE
        entries: dict[str, Any] = {"F": 0 if field.kind == "notice" else _PRINTS, "Ff": flags}
        if field.kind == "worked-out":
            entries["AA"] = {"C": _action(f'event.value = workedOut(this, "{field.name}");')}
        return entries

    def _look(self, field: FormField) -> Stream:
        """How the field appears until a viewer draws it again. Only the notice starts with a value."""
        width, height = (side * POINTS_PER_MM for side in field.box[2:])
        size = field.size * POINTS_PER_MM
        shown = ""
        if field.value:
            baseline = (height - size * _CAPITALS) / 2
            letters = field.value.encode("cp1252", "replace").hex()
            shown = f"BT /Helv {size:.1f} Tf {_NOTICE_RED} 2 {baseline:.1f} Td <{letters}> Tj ET"
        entries = {"Type": PdfName("XObject"), "Subtype": PdfName("Form"), "BBox": [0, 0, width, height]}
        return Stream(f"/Tx BMC {shown} EMC", entries | {"Resources": self.resources})

    def _add(self, objects: Objects, field: FormField, entries: dict[str, Any]) -> None:
        x, y, width, height = field.box
        top = self.checker.document.pages[field.page].paper.height - y
        color = _NOTICE_RED if field.kind == "notice" else "0 g"
        widget = {
            "Type": PdfName("Annot"),
            "Subtype": PdfName("Widget"),
            "FT": PdfName("Tx"),
            "T": field.name,
            "TU": field.label,
            "V": field.value,
            "DV": field.value,
            "Rect": [side * POINTS_PER_MM for side in (x, top - height, x + width, top)],
            "DA": f"/Helv {field.size * POINTS_PER_MM:.1f} Tf {color}",
            "Q": 1 if field.centred else 0,
        }
        self.references[field.name] = objects.add_annotation(widget | entries)

    def finish(self, objects: Objects) -> None:
        form = {
            "Fields": list(self.references.values()),
            "CO": [self.references[field.name] for field in self.checker.fields if field.kind == "worked-out"],
            "DA": "/Helv 10 Tf 0 g",
            "DR": self.resources,
        }
        objects.set_in_catalog("AcroForm", objects.add(form))
        script = objects.add(Stream(self.script))
        objects.set_in_catalog("Names", {"JavaScript": {"Names": ["rodprint", objects.add(_action(script))]}})
