"""Two half sheets on one page, with a line to cut between them. Nothing is scaled."""

from collections.abc import Sequence

from generator.document import Group, Item, Page, Paper, Path
from generator.layout.cutting import cut_style, dashes

_UNPRINTED = 5.5  # at the paper's edges


def half_of(paper: Paper) -> Paper:
    """The longer side is halved."""
    if paper.width > paper.height:
        return Paper(paper.width / 2, paper.height)
    return Paper(paper.width, paper.height / 2)


def on_one_page(paper: Paper, halves: Sequence[Page]) -> Page:
    """The first is above or on the left. Each half goes to another pupil, so nothing is printed on the back."""
    half = half_of(paper)
    x = paper.width - half.width
    y = paper.height - half.height
    across = (_UNPRINTED, y), (paper.width - _UNPRINTED, y)
    down = (x, _UNPRINTED), (x, paper.height - _UNPRINTED)
    ends = across if y else down
    items: list[Item] = [Group(each.items).at(index * x, index * y) for index, each in enumerate(halves)]
    items.append(Path(dashes(*ends, dash=3), cut_style(0.25), role="cut"))
    return Page(paper, tuple(items), blank_back=True)
