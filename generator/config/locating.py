"""Finds the value in a config's text that an error is about, so that a form can show the error at its field."""

from collections.abc import Iterator

from generator.config.files import UNSAVED_CONFIG, plain_text
from generator.config.plain import Step, spelled
from generator.config.yaml_text.tree import Items, Keys, Node, parse
from generator.text.errors import RodprintError


def paths_at(text: str, places: list[tuple[int, int]]) -> list[list[Step]]:
    """For each line and column, the path of the value that an error there is about. It is empty if there is none."""
    try:
        root = parse(plain_text(text, UNSAVED_CONFIG), UNSAVED_CONFIG)
    except RodprintError:
        return [[] for _ in places]
    starts: dict[tuple[int, int], list[Step]] = {}
    for node, path in _nodes(root, []):
        starts.setdefault((node.place.line, node.place.column), path)
    paths = []
    for place in places:
        # An error inside a drawing is about the value that starts above it.
        near = [start for start in starts if start[0] == place[0]]
        before = [start for start in near or starts if start <= place]
        nearest = max(before) if before else min(near, default=place)
        paths.append(starts.get(nearest, []))
    return paths


def _nodes(node: Node, path: list[Step]) -> Iterator[tuple[Node, list[Step]]]:
    """A mapping comes before its first key, which starts at the same place."""
    if path == ["materials"] and not isinstance(node, Items):
        path = [*path, 0]
    if path:
        yield node, path
    if isinstance(node, Keys):
        for key, value in node.pairs:
            inner = [*path, spelled(key.text, path)]
            yield key, inner
            yield from _nodes(value, inner)
    elif isinstance(node, Items):
        for index, item in enumerate(node.items):
            yield from _nodes(item, [*path, index])
