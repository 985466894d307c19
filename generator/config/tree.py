"""YAML as a tree in which every value is still text and knows its place. A field's type says what it means."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from generator import limits
from generator.config.files import read_text
from generator.config.store import Files
from generator.config.tidy import restore, tidy
from generator.errors import Place, RodprintError, problem
from generator.languages import keyword
from generator.resources import yaml_loader


class Scalar(NamedTuple):
    text: str
    place: Place
    quoted: bool = False
    comment: str = ""
    """The rest of the line after an unquoted value, spaces included: it may have been meant as part of the value."""


class Items(NamedTuple):
    items: list["Node"]
    place: Place


class Keys(NamedTuple):
    pairs: list[tuple[Scalar, "Node"]]
    place: Place

    def get(self, name: str) -> "Node | None":
        return next((value for key, value in self.pairs if keyword(key.text) == name), None)


Node = Scalar | Items | Keys


def read_tree(files: Files, path: Path, place: Place | None = None) -> Node:
    return parse(read_text(files, path, place)[0], str(path))


def parse(text: str, file: str) -> Node:
    limits.LINES.check(text.count("\n"), Place(file, limits.LINES.most + 1))
    tabbed = re.compile("^[ \u00a0\t–•-]*\t", re.MULTILINE)
    no_text = re.compile(r"[ \t]*(\n|$|# )")
    first_tab = next((match for match in tabbed.finditer(text) if not no_text.match(text, match.end())), None)
    if not first_tab:
        return _Builder(tidy(text, file), file).document()
    # A tab has no agreed width. Accept the file if all the usual widths that make sense of it agree.
    readings = []
    for width in (4, 2, 8):
        try:
            expanded = tabbed.sub(lambda match, width=width: match[0].expandtabs(width), text)  # type: ignore[misc]
            readings.append(_Builder(tidy(expanded, file), file).document())
        except RodprintError as error:
            if error.problems[0].code == "over-limit":
                raise
    if not readings or any(_bare(reading) != _bare(readings[0]) for reading in readings):
        raise problem("tabs", Place(file, text.count("\n", 0, first_tab.end()) + 1))
    return readings[0]


def _bare(node: Node) -> object:
    if isinstance(node, Keys):
        return [(key.text, _bare(value)) for key, value in node.pairs]
    return [_bare(item) for item in node.items] if isinstance(node, Items) else node.text


class _Builder:
    """Builds from the parser's events, so that a limit stops the reading as soon as it is passed."""

    def __init__(self, text: str, file: str) -> None:
        self.file, self.lines = file, text.split("\n")
        self.events: Iterator[Any] = yaml.parse(text, Loader=yaml_loader())
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.unused: dict[str, Place] = {}
        self.values = self.aliases = 0

    def document(self) -> Node:
        try:
            roots = [
                self._node(next(self.events), 0) for event in self.events if isinstance(event, yaml.DocumentStartEvent)
            ]
        except yaml.YAMLError as error:
            raise self._syntax_error(error) from None
        roots = [root for root in roots if not (isinstance(root, Scalar) and not root.text)]
        if len(roots) != 1:
            raise problem("two-documents", roots[1].place) if roots else problem("empty-file", Place(self.file, 1))
        for place in self.unused.values():
            raise problem("needs-quotes", place, mark="&")
        return roots[0]

    def _node(self, event: Any, depth: int) -> Node:
        place, before = Place(self.file, event.start_mark.line + 1, event.start_mark.column + 1), self.values
        limits.NESTING.check(depth, place)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), place)
        if event.tag:
            raise problem("needs-quotes", place, mark="!")
        self.values += 1
        limits.VALUES.check(self.values, place)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, place)
        else:
            children = []
            while not isinstance(child := next(self.events), yaml.CollectionEndEvent):
                children.append(self._node(child, depth + 1))
            node = Items(children, place) if isinstance(event, yaml.SequenceStartEvent) else _keys(children, place)
        if event.anchor:
            self.anchors[event.anchor], self.unused[event.anchor] = (node, self.values - before), place
        return node

    def _scalar(self, event: Any, place: Place) -> Scalar:
        end = event.end_mark
        rest = (
            self.lines[end.line][end.column : end.column + 400]
            if end.line < len(self.lines) and not event.style
            else ""
        )
        return Scalar(
            restore(event.value), place, bool(event.style), restore(rest) if rest.lstrip().startswith("#") else ""
        )

    def _alias(self, name: str, place: Place) -> Node:
        if name not in self.anchors:
            raise problem("needs-quotes", place, mark="*")
        node, size = self.anchors[name]
        self.unused.pop(name, None)
        self.aliases, self.values = self.aliases + 1, self.values + size
        limits.ALIASES.check(self.aliases, place)
        limits.VALUES.check(self.values, place)
        return node

    def _syntax_error(self, error: yaml.YAMLError) -> RodprintError:
        context = getattr(error, "context", None) or ""
        unclosed = next(
            (code for word, code in (("flow", "open-bracket"), ("quoted", "open-quote")) if word in context), ""
        )
        mark = getattr(error, "context_mark" if unclosed or "simple key" in context else "problem_mark", None)
        line, column = (min(mark.line, len(self.lines) - 1), mark.column) if mark else (0, 0)
        place, text = Place(self.file, line + 1, column + 1), self.lines[line]
        sign = text[column : column + 1]
        if "nesting" in str(error):  # libyaml looks ahead, and can meet its own limit before ours
            return limits.NESTING.error(place)
        if re.search("alias|anchor|tag|block scalar", context) or (sign and sign in "@`%*&!|>,?" and not unclosed):
            return problem("needs-quotes", place, mark=sign if sign in "@`%,?" else "* & ! | >")
        if unclosed:
            return problem(unclosed, place)
        for number in (line, line - 1):  # a line with no colon is noticed only at the next one
            if number >= 0 and re.match(r" *(- +)?[^\W\d][\w-]* *[ =;][^:]*$", self.lines[number]):
                return problem("no-colon", Place(self.file, number + 1), text=restore(self.lines[number].strip()))
        return problem("bad-indent", place, text=restore(text.strip()))


def _keys(children: list[Node], place: Place) -> Keys:
    pairs: list[tuple[Scalar, Node]] = []
    merged: list[tuple[Scalar, Node]] = []
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Scalar):
            raise problem("needs-quotes", key.place, mark="[ { ?")
        if key.text == "<<" and isinstance(value, Keys):
            merged += value.pairs
        else:
            pairs.append((key, value))
    own = {keyword(key.text) for key, _ in pairs}
    return Keys([pair for pair in merged if keyword(pair[0].text) not in own] + pairs, place)
