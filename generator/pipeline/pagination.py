"""Puts sheets' pages one after another, with empty backs where two-sided printing needs them."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.document import Page, Paper
from generator.layout.halves import on_one_page
from generator.materials.lesson import Sheet


class _Side(NamedTuple):
    """One printed side of the paper."""

    page: Page
    sheets: Sequence[int]
    """Which are on it: one, or two half sheets."""


def paginated(sheets: Sequence[Sheet], paper: Paper, two_sided: bool) -> tuple[list[Page], list[list[int]]]:
    """All the pages, and each sheet's page numbers."""
    pages: list[Page] = []
    numbers: list[list[int]] = [[] for _ in sheets]
    last = None
    for page, indexes in _sides(sheets, paper):
        sheet = sheets[indexes[0]]
        owner = sheet.copy.owner
        same_reader = last is not None and (last is sheet or (owner is not None and owner == last.copy.owner))
        # A deck starts a leaf in any file, so that its backs are right if the whole file is printed on both sides.
        by_leaves = two_sided or sheet.pages[-1].back
        on_a_back = by_leaves and len(pages) % 2 == 1
        if on_a_back and not (same_reader and _may_back(pages[-1], page)):
            pages.append(_empty_back(pages[-1]))
        pages.append(page)
        for index in dict.fromkeys(indexes):
            numbers[index].append(len(pages))
        last = sheet
    if two_sided and len(pages) % 2 == 1:
        pages.append(_empty_back(pages[-1]))
    return pages, numbers


def _sides(sheets: Sequence[Sheet], paper: Paper) -> Iterator[_Side]:
    for are_halves, run in groupby(enumerate(sheets), key=lambda pair: bool(pair[1].halves)):
        sides = [_Side(page, [index]) for index, sheet in run for page in sheet.pages for _ in range(sheet.halves or 1)]
        if not are_halves:
            yield from sides
            continue
        for start in range(0, len(sides), 2):
            pair = sides[start : start + 2]
            yield _Side(on_one_page(paper, [each.page for each in pair]), [each.sheets[0] for each in pair])


def _empty_back(front: Page) -> Page:
    return front._replace(items=(), back=False)


def _may_back(front: Page, page: Page) -> bool:
    return page.back or (not (front.blank_back or page.blank_back) and page.paper == front.paper)
