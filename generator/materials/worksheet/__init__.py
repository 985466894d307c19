"""Worksheets: a different one for each copy, with a key."""

from functools import partial

from generator.materials.lesson import Kind, Lesson, Product
from generator.materials.worksheet.options import WorksheetOptions
from generator.materials.worksheet.page import Layout
from generator.materials.worksheet.series import Series


def build(options: WorksheetOptions, lesson: Lesson) -> Product:
    series = Series(options, lesson)
    layout = Layout(series)
    sheet = partial(series.sheet, lay_out=layout.pages, key_width=layout.width)
    return Product(series.title(lesson), sheet, least_pages=layout.least_pages)


KIND = Kind(WorksheetOptions, build)
