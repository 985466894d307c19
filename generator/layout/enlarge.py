"""Makes a poster or a slide of a page. Only for pages on which no rod is laid."""

from collections.abc import Iterable

from generator.document import Circle, Group, Item, Page, Paper, Path, Placed, Rect, Style
from generator.layout.blocks import Block


class Enlarger:
    """Enlarges pages by one factor. A group that several pages share stays shared."""

    def __init__(self, factor: float) -> None:
        self.factor = factor
        self._groups: dict[Group, Group] = {}

    def page(self, page: Page, paper: Paper) -> Page:
        return page._replace(paper=paper, items=self._items(page.items), zoom=self.factor)

    def block(self, drawing: Block) -> Block:
        return Block(Group(self._items(drawing.group.items)), drawing.width * self.factor, drawing.height * self.factor)

    def _items(self, items: Iterable[Item]) -> tuple[Item, ...]:
        return tuple(map(self._item, items))

    def _style(self, style: Style) -> Style:
        dash = tuple(length * self.factor for length in style.dash)
        return style._replace(width=style.width * self.factor, dash=dash)

    def _item(self, item: Item) -> Item:
        by = self.factor
        if isinstance(item, Path):
            runs = [[(x * by, y * by) for x, y in run] for run in item.runs]
            return item._replace(runs=runs, style=self._style(item.style))
        item = item._replace(x=item.x * by, y=item.y * by)
        if isinstance(item, Placed):
            if item.group not in self._groups:
                self._groups[item.group] = Group(self._items(item.group.items))
            return item._replace(group=self._groups[item.group])
        if isinstance(item, Rect):
            item = item._replace(width=item.width * by, height=item.height * by)
        if isinstance(item, Rect | Circle):
            return item._replace(radius=item.radius * by, style=self._style(item.style))
        return item._replace(size=item.size * by)
