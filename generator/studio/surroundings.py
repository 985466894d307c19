"""What an editor needs of the lesson around its option. An error elsewhere in the lesson must not stop it."""

from typing import Any

from generator.config.reader import Reader
from generator.config.settings import Config, read_config
from generator.config.store import InMemory
from generator.config.yaml_text.tree import Items, Keys, Node, Scalar, parse
from generator.materials.loading import new_reader
from generator.studio.calls import LESSON_FILE, Call
from generator.text.errors import Place, RodprintError
from generator.text.languages import keyword

_RULES = ("language", "paper", "rod-colors", "scoring", "seed", "rounds", "packing-dice")
_PLACE = Place(LESSON_FILE)


def as_node(value: Any) -> Node:
    """A value from the page, as if it had been typed in the lesson."""
    if isinstance(value, dict):
        return Keys([(Scalar(key, _PLACE), as_node(each)) for key, each in value.items()], _PLACE)
    if isinstance(value, list):
        return Items([as_node(each) for each in value], _PLACE)
    return Scalar(str(value), _PLACE)


def config_of(call: Call) -> Config:
    """The lesson's rules, paper and named figures, or as many of those as can be read."""
    key = (call.text, call.language)
    kept_key, config = call.kept.get("surroundings", (None, None))
    if kept_key != key:
        config = _read(call)
        call.kept["surroundings"] = (key, config)
    assert isinstance(config, Config)
    return config


def reader_for(call: Call) -> Reader:
    config = config_of(call)
    reader = Reader(InMemory(call.files))
    reader.settings.update(language=config.language, figures=config.figures or {})
    return reader


def _read(call: Call) -> Config:
    try:
        tree = parse(call.text, LESSON_FILE)
    except RodprintError:
        tree = as_node({})
    pairs = tree.pairs if isinstance(tree, Keys) else []
    wanted = [pair for pair in pairs if keyword(pair[0].text) in (*_RULES, "figures")]
    try:
        return _config(wanted, call)
    except RodprintError:
        pass
    readable: list[tuple[Scalar, Node]] = []
    for pair in wanted:
        try:
            _config([*readable, pair], call)
        except RodprintError:
            continue
        readable.append(pair)
    return _config(readable, call)


def _config(pairs: list[tuple[Scalar, Node]], call: Call) -> Config:
    reader = new_reader(InMemory())
    reader.settings["language"] = call.language
    return read_config(Keys(pairs, _PLACE), {"materials": as_node("board")}, reader)
