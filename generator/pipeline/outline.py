"""Which sheets a lesson has. Each is laid out only when it is asked for."""

from collections.abc import Sequence
from typing import NamedTuple

from generator import limits
from generator.config.reader import Reader
from generator.config.settings import Material
from generator.document import Document, Page
from generator.layout.frame import with_page_numbers
from generator.materials.copies import Copy
from generator.materials.kinds import kind
from generator.materials.lesson import Lesson, Product, Sheet
from generator.materials.topic import one_lesson
from generator.pipeline.key import key_pages
from generator.text.errors import located, problem


class Slot(NamedTuple):
    """A sheet that is still to be laid out."""

    material: Material
    copy: Copy
    edition: Lesson


class LaidSheet(NamedTuple):
    """A sheet that has been laid out."""

    kind: str
    heading: str
    sheet: Sheet
    language: str


class Outline:
    def __init__(self, lesson: Lesson, reader: Reader, alone: str = "") -> None:
        """What is wrong goes to `reader`, and `reader.finish()` raises it.

        `alone` names the one lesson of a topic that is wanted. It is still dealt as a part of the whole config.
        """
        self.lesson = lesson
        self.slots: list[Slot] = []
        """In the order of the config."""
        self._products: dict[tuple[Material, Lesson], Product] = {}
        self._check_inputs(reader)
        needed = [each for each in lesson.config.materials if kind(each.kind).is_needed(each.options, lesson)]
        if lesson.config.materials and not needed:
            with reader.collecting():
                raise problem("nothing-to-print", lesson.config.materials[0].options.at())
        if alone and not reader.problems:  # a material that could not be read would shift the lessons' numbers
            needed = one_lesson(lesson.config, alone)
        for material in needed:
            with reader.collecting(material.options.at()):
                copies = lesson.copies(material.options)
                self.slots += [Slot(material, copy, each) for copy in copies for each in self._editions(material, copy)]

    def _check_inputs(self, reader: Reader) -> None:
        before = reader.failures
        for text, place in dict.fromkeys(reader.texts):
            with reader.collecting():
                self.lesson.fonts.check(text, place)
        sheets = 0
        for _, options in self.lesson.config.materials:
            sheets += self.lesson.count(options)
            with reader.collecting():
                limits.PAGES.check(sheets, options.at("copies", "per"))
            if reader.failures > before:
                raise reader.error()
        for artwork in reader.pictures:  # converted now, so that `check` refuses what `build` would
            from generator.render.artwork import checked

            with reader.collecting():
                reader.warnings += checked(artwork)

    def _editions(self, material: Material, copy: Copy) -> list[Lesson]:
        """A pupil's own sheet has their language and support. A shared one comes in each language at the table."""
        config = self.lesson.config
        if kind(material.kind).for_teacher:
            return [self.lesson]
        languages = dict.fromkeys(pupil.language or config.language for pupil in copy.members) or [config.language]
        support = config.support
        if copy.owner is not None:
            support = (*support, *copy.members[0].support)
        return [self.lesson.edition(language, support) for language in languages]

    def product(self, material: Material, edition: Lesson) -> Product:
        if (material, edition) not in self._products:
            with located(material.options.at()):
                self._products[material, edition] = kind(material.kind).build(material.options, edition)
        return self._products[material, edition]

    def entry(self, slot: Slot) -> LaidSheet:
        """Lays out this one sheet."""
        material, copy, edition = slot
        product = self.product(material, edition)
        with located(material.options.at()):
            sheet = product.sheet(copy)
        if sheet.numbered:
            sheet = sheet._replace(pages=with_page_numbers(edition.pen, sheet.pages))
        return LaidSheet(material.kind, material.options.title or product.heading, sheet, edition.config.language)

    def key_pages(self, entries: Sequence[LaidSheet]) -> list[Page]:
        return key_pages(self.lesson, [entry.sheet for entry in entries])

    def document(self, title: str, pages: Sequence[Page], bookmarks: Sequence[tuple[int, str]] = ()) -> Document:
        return Document(title, self.lesson.config.language, self.lesson.fonts, pages, bookmarks)
