"""YAML as a tree in which every value is still text and knows its place.

A field's type says what a value means.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from generator import limits
from generator.config.files import read_text
from generator.config.store import Files
from generator.config.yaml_text.repairs import restore, space_after_colon
from generator.config.yaml_text.syntax_errors import syntax_error
from generator.resources import yaml_loader
from generator.text.errors import Place, RodprintError, problem
from generator.text.languages import keyword

_RECENT = 12  # a lesson before, during and after an edit, and its own files
_STANDARD = "tag:yaml.org,2002:"
_SCALAR_TAGS = ("str", "int", "float", "bool", "null", "timestamp", "merge", "value")
_TAGS = {"!", *(_STANDARD + name for name in (*_SCALAR_TAGS, "seq", "map", "omap", "pairs", "set"))}
NULLS = ("~", "null", "Null", "NULL")
_LONGEST_COMMENT = 400
_TAB_WIDTHS = (4, 2, 8)
_TABBED = re.compile("^[ \u00a0\t–•-]*\t", re.MULTILINE)  # indentation or dashes, up to the last tab
_NO_TEXT = re.compile(r"[ \t]*(\n|$|# )")


class Scalar(NamedTuple):
    text: str
    place: Place
    quoted: bool = False
    comment: str = ""
    """The rest of the line after an unquoted value, with its spaces: it may be meant as part of it."""
    null: bool = False
    """It was written as `null` or `~`. Its text is then empty."""
    wrapped: bool = False
    """YAML has joined its lines into one, and not only after commas."""


class Items(NamedTuple):
    items: list["Node"]
    place: Place


class Keys(NamedTuple):
    pairs: list[tuple[Scalar, "Node"]]
    place: Place

    def get(self, name: str) -> "Node | None":
        return next((value for key, value in self.pairs if keyword(key.text) == name), None)


Node = Scalar | Items | Keys


class Parsed(NamedTuple):
    root: Node
    text: str
    """As YAML was given it: mended, with every line where it was."""
    events: list[Any]
    """The parser's events for the root, which know where in `text` each value starts and ends."""
    aliases: list[Node]
    """What each alias stands for, in the order of the text."""


def read_tree(files: Files, path: Path, place: Place | None = None) -> Node:
    return parse(read_text(files, path, place), str(path))


def shipped_tree(path: Path) -> Node:
    """Our own files need no mending, and loading the repairs would slow every start."""
    return _Builder(path.read_text(encoding="utf-8"), str(path)).document().root


def parse(text: str, file: str) -> Node:
    return parse_with_source(text, file).root


def parse_with_source(text: str, file: str) -> Parsed:
    return _parser.get()(text, file)


class RecentTexts:
    """Keeps the last few texts parsed. An edit reads a text many times, and its preview then reads it again."""

    def __init__(self) -> None:
        self._parse = lru_cache(maxsize=_RECENT)(_parse_anew)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        token = _parser.set(self._parse)
        try:
            yield
        finally:
            _parser.reset(token)


def _parse_anew(text: str, file: str) -> Parsed:
    limits.LINES.check(text.count("\n"), Place(file, limits.LINES.most + 1))
    tabs = (match for match in _TABBED.finditer(text) if not _NO_TEXT.match(text, match.end()))
    first_tab = next(tabs, None)
    if not first_tab:
        return _read_mended(text, file)
    # A tab has no agreed width. Accept the file if all the usual widths that make sense of it agree.
    for expand in _expand_tabs, _expand_tabs_before_keys:
        readings = list(_readings((expand(text, width) for width in _TAB_WIDTHS), file))
        if readings and all(_bare(each.root) == _bare(readings[0].root) for each in readings):
            return readings[0]
    raise problem("tabs", Place(file, text.count("\n", 0, first_tab.end()) + 1))


_parser: ContextVar[Callable[[str, str], Parsed]] = ContextVar("parser", default=_parse_anew)


def _read_mended(text: str, file: str) -> Parsed:
    from generator.config.yaml_text.tidy import tidy  # `make` has no text to mend

    return _Builder(tidy(text, file), file).document()


def _readings(texts: Iterator[str], file: str) -> Iterator[Parsed]:
    for text in texts:
        try:
            yield _read_mended(text, file)
        except RodprintError as error:
            if error.problems[0].code == "over-limit":
                raise


def _expand_tabs(text: str, width: int) -> str:
    return _TABBED.sub(lambda match: match[0].expandtabs(width), text)


def _expand_tabs_before_keys(text: str, width: int) -> str:
    """After a wide tab, `per:pupil` would otherwise pass for more of the value on the line above."""
    lines = text.split("\n")
    return "\n".join(space_after_colon(_expand_tabs(line, width)) if _TABBED.match(line) else line for line in lines)


def _bare(node: Node) -> object:
    """Without places, and without the spaces that a tab inside a text became."""
    if isinstance(node, Keys):
        return [(key.text, _bare(value)) for key, value in node.pairs]
    return [_bare(item) for item in node.items] if isinstance(node, Items) else node.text.split()


class _Builder:
    """Builds from the parser's events, so that a limit stops the reading as soon as it is passed."""

    def __init__(self, text: str, file: str) -> None:
        self.text = text
        self.file = file
        self.lines = text.split("\n")
        self.events: Iterator[Any] = iter(())
        self.seen: list[Any] = []
        self.anchors: dict[str, tuple[Node, int]] = {}
        """Each with the count of the values in it."""
        self.values = 0
        self.aliases: list[Node] = []

    def document(self) -> Parsed:
        try:
            self.events = yaml.parse(self.text, Loader=yaml_loader())
            documents = list(self._documents())
        except yaml.YAMLError as error:
            raise syntax_error(error, self.lines, self.file) from None
        if not documents:
            raise problem("empty-file", Place(self.file, 1))
        if len(documents) > 1:
            raise problem("two-documents", documents[1].root.place)
        return documents[0]

    def _documents(self) -> Iterator[Parsed]:
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                self.seen = []
                root = self._node(self._next(), 0)
                if not isinstance(root, Scalar) or root.text:
                    yield Parsed(root, self.text, self.seen, self.aliases)

    def _next(self) -> Any:
        self.seen.append(next(self.events))
        return self.seen[-1]

    def _node(self, event: Any, depth: int, is_key: bool = False) -> Node:
        place = Place(self.file, event.start_mark.line + 1, event.start_mark.column + 1)
        limits.NESTING.check(depth, place)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), place)
        if event.tag and event.tag not in _TAGS:
            raise problem("needs-quotes", place, mark="!")
        before = self.values
        self.values += 1
        limits.VALUES.check(self.values, place)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, place, is_key)
        else:
            node = self._collection(event, place, depth)
        if event.anchor:
            self.anchors[event.anchor] = (node, self.values - before)
        return node

    def _collection(self, event: Any, place: Place, depth: int) -> Node:
        is_mapping = isinstance(event, yaml.MappingStartEvent)
        children: list[Node] = []
        while not isinstance(child := self._next(), yaml.CollectionEndEvent):
            is_key = is_mapping and len(children) % 2 == 0
            children.append(self._node(child, depth + 1, is_key))
        if is_mapping:
            return Items(children[::2], place) if event.tag == _STANDARD + "set" else _keys(children, place)
        if event.tag in (_STANDARD + "omap", _STANDARD + "pairs"):
            return Keys([pair for each in children if isinstance(each, Keys) for pair in each.pairs], place)
        return Items(children, place)

    def _scalar(self, event: Any, place: Place, is_key: bool) -> Scalar:
        text = restore(event.value)
        is_quoted = bool(event.style) and event.tag != _STANDARD + "merge"
        comment = "" if event.style else self._comment_after(event.end_mark)
        # With the tag "!", PyYAML reads a quoted value as if it had no quotes.
        is_untyped = event.tag == "!" or not (event.tag or event.style)
        is_null = event.tag == _STANDARD + "null" or (is_untyped and text in NULLS)
        if is_null and not is_key:
            return Scalar("", place, null=True)
        above_last = self.lines[event.start_mark.line : event.end_mark.line] if not event.style else []
        is_wrapped = any(not line.rstrip().endswith((",", ";")) for line in above_last)
        return Scalar(text, place, is_quoted, comment, wrapped=is_wrapped)

    def _comment_after(self, end: Any) -> str:
        line = self.lines[end.line] if end.line < len(self.lines) else ""
        rest = line[end.column : end.column + _LONGEST_COMMENT]
        return restore(rest) if rest.lstrip().startswith("#") else ""

    def _alias(self, name: str, place: Place) -> Node:
        if name not in self.anchors:
            raise problem("needs-quotes", place, mark="*")
        node, size = self.anchors[name]
        self.aliases.append(node)
        self.values += size
        limits.ALIASES.check(len(self.aliases), place)
        limits.VALUES.check(self.values, place)
        return node


def _keys(children: list[Node], place: Place) -> Keys:
    """A key of its own wins over a merged one, and an earlier merge over a later one."""
    pairs: list[tuple[Scalar, Node]] = []
    sources: list[Keys] = []
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Scalar):
            raise problem("needs-quotes", key.place, mark="[ { ?")
        if key.text == "<<" and not key.quoted:
            sources += _merge_sources(value)
        else:
            pairs.append((key, value))
    taken = {keyword(key.text) for key, _ in pairs} if sources else set()
    merged: list[tuple[Scalar, Node]] = []
    for source in sources:
        merged += [pair for pair in source.pairs if keyword(pair[0].text) not in taken]
        taken |= {keyword(key.text) for key, _ in source.pairs}
    return Keys(merged + pairs, place)


def _merge_sources(value: Node) -> Iterator[Keys]:
    for source in value.items if isinstance(value, Items) else [value]:
        if not isinstance(source, Keys):
            raise problem("not-keys", source.place, example="<<: *name")
        yield source
