"""Worksheets, with their keys."""

from generator.materials.copies import Copy
from generator.materials.lesson import Kind, Lesson, Product, Sheet
from generator.materials.worksheet.marking import WorksheetMarking
from generator.materials.worksheet.options import WorksheetOptions
from generator.materials.worksheet.page import Layout
from generator.materials.worksheet.series import Series


def build(options: WorksheetOptions, lesson: Lesson) -> Product:
    series = Series(options, lesson)
    layout = Layout(series, options)
    teacher = lesson.teacher
    marking = teacher.once((WorksheetMarking, options), lambda: WorksheetMarking(options, teacher))
    # One half sheet alone is a master for the photocopier, so it fills its page.
    halves = 0 if options.per_page == 1 else 2 if options.is_single else 1

    def sheet(copy: Copy) -> Sheet:
        return series.sheet(copy, layout.pages)._replace(marking=marking, halves=halves)

    return Product(series.heading(), sheet, least_pages=layout.least_pages)


KIND = Kind(WorksheetOptions, build)
