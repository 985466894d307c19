"""What is known and what has gone wrong while a config is read, and the fields that read its values."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Generic, TypeVar

from generator.config.store import Files, InMemory
from generator.config.yaml_text.tree import Keys, Node, Scalar
from generator.document import Artwork
from generator.text.errors import Place, Problem, RodprintError, located, problem
from generator.text.languages import keyword

T = TypeVar("T")
Schema = dict[str, Any]


class Reader:
    """What is known, and what has gone wrong, while one config is read."""

    def __init__(self, files: Files | None = None, kinds: Mapping[str, Callable[[], type[Any]]] | None = None) -> None:
        self.files = files or InMemory()
        self.kinds = kinds or {}
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.hints: list[Problem] = []
        """Nothing is wrong, but the teacher may want to know."""
        self.failures = 0
        self.settings: dict[str, Any] = {}
        """The top-level values so far: later keys may depend on them."""
        self.named: set[Path] = set()
        """Every file that has been named, found or not."""
        self.texts: list[tuple[str, Place]] = []
        """Everything that will be printed, so that the fonts can be asked about it."""
        self.pictures: list[Artwork] = []

    @contextmanager
    def collecting(self, place: Place | None = None) -> Iterator[None]:
        """Notes an error and carries on. An error with no problems stands for one that is already noted."""
        try:
            with located(place):
                yield
        except RodprintError as error:
            self.problems += error.problems
            self.failures += 1

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Fails at its end if an error was noted inside it, so that no half-read value is used."""
        before = self.failures
        yield
        if self.failures > before:
            raise RodprintError

    def read_all(self, field: "Field[T]", nodes: Iterable[Node]) -> tuple[T, ...]:
        values = []
        with self.all_or_nothing():
            for node in nodes:
                with self.collecting(node.place):
                    values.append(field.read(node, self))
        return tuple(values)

    def warn(self, code: str, place: Place | None, /, **details: object) -> None:
        self.warnings.append(Problem(code, place, details))

    def path_of(self, node: Scalar) -> Path:
        """A file named in a file is beside that file; one named on the command line is in the current folder."""
        folder = Path(node.place.file).parent if node.place.line else Path()
        return folder / node.text.strip().replace("\\", "/")

    def path(self, node: Scalar) -> Path:
        """Of a file that the config needs."""
        path = self.path_of(node)
        self.named.add(path)
        return path

    def error(self) -> RodprintError:
        return RodprintError(in_order(self.problems))

    def finish(self) -> None:
        if self.problems:
            raise self.error()

    def whole(self, read: Callable[[], T]) -> T:
        """Runs a reading that is of no use unless all of it is right."""
        with self.collecting():
            value = read()
            if not self.problems:
                return value
        raise self.error()


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """By line, each once."""
    distinct = {(each.place or Place(""), each.code, str(each.details)): each for each in problems}
    return [distinct[key] for key in sorted(distinct, key=lambda key: key[0])]


class Field(Generic[T]):
    """A type of value."""

    kind = "text"
    """How the reference page names the type."""
    metavar = "TEXT"
    """How `--help` does."""
    form = "text"
    """Which of the studio's widgets edits it."""
    repeats = False
    """Its flag may be given several times, to make a list."""
    blank_is_unset = False

    def read(self, node: Node, reader: Reader) -> T:
        raise NotImplementedError

    def describe(self, language: str) -> Schema:
        """What a form needs: the type, with its bounds or its choices."""
        return {"type": self.form}

    def schema(self) -> Schema:
        return {"type": ["string", "number"]}

    def show(self, value: T) -> str:
        """A default, as it would be typed."""
        return str(value)


def scalar(node: Node) -> Scalar:
    if isinstance(node, Scalar):
        if not node.text.strip():
            raise problem("only-a-comment" if node.comment else "no-value", node.place)
        return node
    raise problem("not-one-value", node.place)


def mapping(node: Node, example: str) -> Keys:
    if not isinstance(node, Keys):
        raise problem("not-keys", node.place, example=example)
    return node


def unique_pairs(keys: Keys, reader: Reader, name: Callable[[str], str] = keyword) -> dict[str, tuple[Scalar, Node]]:
    pairs: dict[str, tuple[Scalar, Node]] = {}
    for key, value in keys.pairs:
        with reader.collecting():
            if first := pairs.get(name(key.text)):
                raise problem("key-twice", key.place, key=key.text, line=first[0].place.line)
            pairs[name(key.text)] = key, value
    return pairs
