"""Fills a checker PDF in MuPDF, which runs its script."""

import pymupdf
from pymupdf import mupdf


class Form:
    def __init__(self, path):
        self.file = pymupdf.open(path)
        self.pdf = mupdf.pdf_document_from_fz_document(self.file.this)
        self.widgets = {widget.field_name: widget.xref for page in self.file for widget in page.widgets()}
        mupdf.pdf_enable_js(self.pdf)

    def _field(self, name):
        return mupdf.pdf_new_indirect(self.pdf, self.widgets[name], 0)

    def type(self, values, recalculate=True):
        for name, text in values.items():
            mupdf.pdf_set_field_value(self.pdf, self._field(name), str(text), 1)
        if recalculate:
            mupdf.pdf_calculate_form(self.pdf)
        return self

    def __getitem__(self, name):
        return mupdf.pdf_field_value(self._field(name))

    def save(self, path, **options):
        self.file.save(path, **options)
        return path


def round_fields(player, turn, roll, figure, layers=1, left="", claim=""):
    """A beginner's form has no field for the layers: give None."""
    names = "white", "pink", "blue", "red", "yellow", "figure", "layers", "left", "claim"
    return {
        f"p{player}_r{turn}_{name}": str(value)
        for name, value in zip(names, (*roll, figure, layers, left, claim), strict=True)
        if value is not None
    }
