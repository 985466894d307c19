"""Lays out every sheet of an outline, and puts them in printing order. Nothing is written here."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from generator import limits
from generator.checker.making import checkers, has_checker
from generator.config.reader import Reader
from generator.document import Checker, Document
from generator.materials.lesson import Lesson
from generator.pipeline.outline import LaidSheet, Outline, Slot
from generator.pipeline.pagination import paginated
from generator.text.errors import Place, closest, problem
from generator.text.fonts import clean_text


class Stack(NamedTuple):
    """Sheets as one document."""

    document: Document
    entries: Sequence[LaidSheet]
    pages: Sequence[list[int]]
    """Each entry's page numbers, from 1."""
    two_sided: bool

    def card_pages(self) -> list[int]:
        """The numbers of the pages that are printed on card."""
        return [number for number, page in enumerate(self.document.pages, 1) if page.card]

    def two_sided_pages(self) -> list[int]:
        """In a one-sided file, the numbers of the pages that are printed on both sides all the same."""
        if self.two_sided:
            return []
        backs = [number for number, page in enumerate(self.document.pages, 1) if page.back]
        return [number for back in backs for number in (back - 1, back)]

    def as_json(self) -> list[dict[str, Any]]:
        sheets = []
        for entry, pages in zip(self.entries, self.pages, strict=True):
            copy = entry.sheet.copy
            sheets.append(
                {
                    "kind": entry.kind,
                    "id": copy.id,
                    "pages": pages,
                    "pupil": copy.owner_name or None,
                    "pupils": [pupil.name for pupil in copy.members if pupil.name],
                    "language": entry.language,
                    **entry.sheet.facts,
                }
            )
        return sheets


class Plan(NamedTuple):
    outline: Outline
    title: str
    entries: Sequence[LaidSheet]
    checkers: Sequence[Sequence[Checker]]
    """For each material that has a checker, that checker in each language."""

    @property
    def lesson(self) -> Lesson:
        return self.outline.lesson

    def only(self, wanted: Sequence[str]) -> "Plan":
        """The sheets that have one of these ids, or one of these pupils' names on them."""
        known = {key for entry in self.entries for key in _search_keys(entry)}
        ids = {key for entry in self.entries for key in _ids(entry)}
        asked = set()
        for text in wanted:
            key = clean_text(text).casefold()
            # A first name will do, if it is one pupil's alone.
            matches = [key] if key in known else sorted(each for each in known if each.split()[0] == key)
            if len(matches) != 1:
                # An id that is nearly right is another sheet's, so only names are guessed at.
                guess = ", ".join(matches) or closest(key, known - ids)
                raise problem("no-such-sheet", Place("--only"), text=text, guess=guess, seed=self.lesson.config.seed)
            asked.add(matches[0])
        return self._replace(entries=[entry for entry in self.entries if _search_keys(entry) & asked], checkers=())

    def stack(self, entries: Sequence[LaidSheet] | None = None) -> Stack:
        config = self.lesson.config
        entries = self.entries if entries is None else entries
        if config.group_by_pupil:
            entries = sorted(entries, key=lambda entry: (entry.sheet.copy.owner is None, entry.sheet.copy.owner))
        # A file of nothing but task cards is two-sided of itself.
        two_sided = config.two_sided or all(entry.sheet.pages[-1].back for entry in entries)
        pages, numbers = paginated([entry.sheet for entry in entries], config.paper, two_sided)
        bookmarks: list[tuple[int, str]] = []
        for entry, own in zip(entries, numbers, strict=True):
            copy = entry.sheet.copy
            by_name = config.group_by_pupil and copy.owner is not None and copy.names
            mark = copy.names if by_name else entry.heading
            if not bookmarks or bookmarks[-1][1] != mark:
                bookmarks.append((own[0] - 1, mark))
        document = self.outline.document(self.title, pages, bookmarks)._replace(two_sided=two_sided)
        return Stack(document, entries, numbers, two_sided)

    def key(self) -> Document | None:
        """Every sheet's answers, in the order of the class list."""
        pages = self.outline.key_pages(self.entries)
        return self.outline.document(f"{self.title} – {self.lesson.words('task.key')}", pages) if pages else None


def _ids(entry: LaidSheet) -> set[str]:
    printed = entry.sheet.copy.id.casefold()
    return {printed, printed.replace("-", "")}


def _search_keys(entry: LaidSheet) -> set[str]:
    copy = entry.sheet.copy
    keys = {*_ids(entry), *copy.called, *(pupil.name for pupil in copy.members)}
    return {key.casefold() for key in keys if key}


def lay_out(lesson: Lesson, reader: Reader, alone: str = "") -> Plan:
    """Raises everything that is wrong with the config, from reading and from layout together."""
    outline = Outline(lesson, reader, alone)
    entries: list[LaidSheet] = []
    whole = []
    for material, slots in groupby(outline.slots, key=lambda slot: slot.material):
        with reader.collecting(material.options.at()):
            entries += _sheets(outline, list(slots), entries)
            whole.append(material)
    made = []
    checked = [material for material in whole if has_checker(material)]
    for done, material in enumerate(checked):
        lesson.progress("checkers", done, len(checked))
        with reader.collecting(material.options.at()):
            made.append(list(checkers(material, lesson)))
    reader.finish()
    own = [entry for entry in entries if entry.language == lesson.config.language] or entries
    title = lesson.title() or ", ".join(dict.fromkeys(entry.heading for entry in own))
    return Plan(outline, title, entries, made)


def _sheets(outline: Outline, slots: Sequence[Slot], earlier: Sequence[LaidSheet]) -> list[LaidSheet]:
    """One material's sheets. The job is refused as soon as it is certain to have too many pages."""
    place = slots[0].material.options.at("copies", "per")
    least = [outline.product(slot.material, slot.edition).least_pages for slot in slots]
    later = len(outline.slots) - len(earlier) - len(slots)
    certain = sum(len(entry.sheet.pages) for entry in earlier) + sum(least) + later
    limits.PAGES.check(certain, place)
    entries = []
    for done, slot in enumerate(slots):
        outline.lesson.progress("sheets", done, len(slots))
        entries.append(outline.entry(slot))
        certain += len(entries[-1].sheet.pages) - least[done]
        limits.PAGES.check(certain, place)
    return entries
