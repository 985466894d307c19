"""Lays out every material and puts the sheets in printing order. Nothing is written here."""

from collections.abc import Sequence
from typing import NamedTuple

from generator import limits
from generator.config.reader import Reader
from generator.document import Checker, Document, Page
from generator.errors import Place, closest, problem
from generator.fonts import clean_text
from generator.layout.frame import Frame
from generator.materials import kind
from generator.materials.lesson import Lesson, Sheet


class Entry(NamedTuple):
    kind: str
    heading: str
    sheet: Sheet


class Stack(NamedTuple):
    """Sheets as one document."""

    document: Document
    entries: Sequence[Entry]
    pages: Sequence[list[int]]
    """Each entry's page numbers, from 1."""


class Plan(NamedTuple):
    lesson: Lesson
    title: str
    entries: Sequence[Entry]
    checkers: Sequence[Checker]

    def only(self, wanted: Sequence[str]) -> "Plan":
        """The sheets that have one of these ids, or one of these pupils' names on them."""

        def keys(entry: Entry) -> set[str]:
            copy = entry.sheet.copy
            return {
                copy.id.casefold(),
                copy.id.casefold().replace("-", ""),
                *(pupil.name.casefold() for pupil in copy.members),
            } - {""}

        known, asked = {key for entry in self.entries for key in keys(entry)}, set()
        for text in wanted:
            key = clean_text(text).casefold()
            # A first name will do, if it is one pupil's alone.
            matches = [key] if key in known else sorted(each for each in known if each.split()[0] == key)
            if len(matches) != 1:
                raise problem(
                    "no-such-sheet", Place("--only"), text=text, guess=", ".join(matches) or closest(key, known)
                )
            asked.add(matches[0])
        return self._replace(entries=[entry for entry in self.entries if keys(entry) & asked], checkers=())

    def stack(self, entries: Sequence[Entry] | None = None) -> Stack:
        config = self.lesson.config
        entries = self.entries if entries is None else entries
        if config.group_by_pupil:
            entries = sorted(entries, key=lambda entry: (entry.sheet.copy.owner is None, entry.sheet.copy.owner))
        pages: list[Page] = []
        numbers: list[list[int]] = []
        bookmarks: list[tuple[int, str]] = []
        for index, (_, heading, sheet) in enumerate(entries):
            same_pupil = (
                index > 0 and sheet.copy.owner is not None and sheet.copy.owner == entries[index - 1].sheet.copy.owner
            )
            own: list[int] = []
            for page in sheet.pages:
                shares = (
                    (own or same_pupil)
                    and not (page.blank_back or pages[-1].blank_back)
                    and page.paper == pages[-1].paper
                )
                if config.two_sided and len(pages) % 2 and not shares:
                    pages.append(pages[-1]._replace(items=()))
                pages.append(page)
                own.append(len(pages))
            numbers.append(own)
            mark = (
                sheet.copy.names
                if config.group_by_pupil and sheet.copy.owner is not None and sheet.copy.names
                else heading
            )
            if not bookmarks or bookmarks[-1][1] != mark:
                bookmarks.append((own[0] - 1, mark))
        if config.two_sided and len(pages) % 2:
            pages.append(pages[-1]._replace(items=()))
        return Stack(self._document(self.title, pages, bookmarks), entries, numbers)

    def key(self) -> Document | None:
        """Every sheet's answers, in the order of the class list."""
        lesson, keys = self.lesson, [entry.sheet.key for entry in self.entries if entry.sheet.key]
        if not keys:
            return None
        heading = lesson.words("task.key")
        frame = Frame(
            lesson.pen, lesson.config.paper, heading, kicker=lesson.kicker(), note=lesson.words("task.key-note")
        )
        pages = [
            frame.page([body.at()])
            for body in frame.flow([part for rows in keys for part in frame.together(rows, 0)], 0)
        ]
        return self._document(f"{self.title} – {heading}", pages)

    def _document(self, title: str, pages: Sequence[Page], bookmarks: Sequence[tuple[int, str]] = ()) -> Document:
        return Document(title, self.lesson.config.language, self.lesson.fonts, pages, bookmarks)


def lay_out(lesson: Lesson, reader: Reader) -> Plan:
    """Raises everything that is wrong with the config, from reading and from layout together."""
    materials, before = lesson.config.materials, reader.failures
    for text, place in dict.fromkeys(reader.texts):
        with reader.collecting():
            lesson.fonts.check(text, place)
    sheets = 0
    for _, options in materials:
        sheets += lesson.count(options)
        with reader.collecting():
            limits.PAGES.check(sheets, options.at("copies", "per"))
        if reader.failures > before:
            raise reader.error()
    for artwork in reader.pictures:  # converted now, so that `check` refuses what `build` would
        from generator.render.artwork import as_png

        with reader.collecting():
            as_png(artwork)
    entries: list[Entry] = []
    checkers = []
    for name, options in materials:
        with reader.collecting(options.at()):
            product = kind(name).build(options, lesson)
            entries += [Entry(name, options.title or product.heading, sheet) for sheet in product.sheets]
            checkers += [product.checker] if product.checker else []
            limits.PAGES.check(sum(len(entry.sheet.pages) for entry in entries), options.at("copies", "per"))
    reader.finish()
    return Plan(
        lesson, lesson.config.title or ", ".join(dict.fromkeys(entry.heading for entry in entries)), entries, checkers
    )
