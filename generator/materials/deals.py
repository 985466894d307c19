"""Keeps boards and tasks that were costly to deal, for as long as what they depend on stays the same."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")

_MOST = 2500  # a class's tasks several times over


class Deals:
    """It belongs to one build, or to a studio for as long as that is open. The least recently used deal goes first."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, Any] = OrderedDict()

    def get(self, key: Hashable, deal: Callable[[], T]) -> T:
        """`key` is every value that the deal depends on. Neither it nor the deal may hold a lesson, pen or options."""
        if key not in self._kept:
            self._kept[key] = deal()
        self._kept.move_to_end(key)
        kept: T = self._kept[key]
        if len(self._kept) > _MOST:
            self._kept.popitem(last=False)
        return kept
