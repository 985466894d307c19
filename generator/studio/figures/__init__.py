"""The figure editor's requests."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator import limits
from generator.config import editing
from generator.config.colors import ColorField
from generator.config.details import DetailList
from generator.config.fields import Length
from generator.config.figures import SETS, Figure, FigureField, FigureList, NamedFigures, read_set
from generator.config.files import read_text
from generator.config.plain import as_keys, plain
from generator.config.reader import Reader
from generator.config.shapes import CELL_MARKS, looks_drawn
from generator.config.store import InMemory
from generator.config.yaml_text.tree import Node
from generator.geometry.details import Detail
from generator.geometry.polyomino import Cell, Shape, pieces
from generator.layout.figures import TRUE_CELL
from generator.materials.board.authors import first_names
from generator.materials.board.options import BoardOptions
from generator.materials.board.workbench import Workbench
from generator.materials.deals import Deals
from generator.studio.calls import Call, Json, Reply, explained
from generator.studio.figures.authors import class_names, with_pupils
from generator.studio.figures.drafts import cells_of, draft_of, mark_of, stray_marks, titles_of
from generator.studio.figures.dropped import dropped, read_sets
from generator.studio.figures.values import remembered, written
from generator.studio.surroundings import as_node, config_of, reader_for
from generator.text.errors import RodprintError

_SET_FILE = "set.yaml"
_NEW_SET = "version: 1\n"


def _workbench(call: Call) -> Workbench:
    cell = TRUE_CELL
    field = next(each.field for each in BoardOptions.declared() if each.key == "cell")
    assert isinstance(field, Length)
    if call.data.get("cell"):
        with suppress(RodprintError):  # the lesson's form says what is wrong with it
            cell = field.read(as_node(call.data["cell"]), Reader())
    return Workbench.of(config_of(call), call.kept.setdefault("deals", Deals()), cell)


def _entry(node: Node, reader: Reader, call: Call) -> Json:
    """A figure that cannot be read stays as it is, until the teacher changes it."""
    value = plain(node)
    reader.problems.clear()
    with reader.collecting():
        return remembered(draft_of(FigureField().read(node, reader)), value)
    keys = as_keys(value, ["figures", 0])
    title = keys.get("title")
    blank = draft_of(Figure(Shape.of("X"), title if isinstance(title, str) else ""))
    problems = [explained(each, call.language) for each in reader.problems]
    return blank | {"cells": _any_cells(keys.get("shape")), "value": value, "problems": problems}


def _any_cells(drawing: Any) -> list[Cell]:
    """Of a drawing that is no figure, such as one in two pieces."""
    if not isinstance(drawing, str) or not looks_drawn(drawing):
        return []
    rows = drawing.replace("/", "\n").splitlines()
    cells = [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark in CELL_MARKS]
    return cells if len(cells) <= 2 * limits.FIGURE_CELLS.most else []


def _set_drafts(figures: Any, named: Iterable[str] = ()) -> list[Json]:
    """`named` are the figures that a config can simply name."""
    drafts = []
    for name, figure in figures.items():
        draft = draft_of(figure) | {"name": name}
        drafts.append(draft | {"value": name} if name in named else draft)
    return drafts


def _shipped_drafts(name: str, reader: Reader) -> Json:
    figures = read_set(as_node(name), reader)
    nameable = figures.keys() - reader.settings["figures"].keys()
    return {"title": str(figures.title), "figures": _set_drafts(figures, nameable)}


def read(call: Call) -> Reply:
    """The drafts of the option's `value` (a mapping, if `named`), or else of one `set` of a board.

    With `inPlace`, that set is to be written back by `write_set`.
    """
    reader = reader_for(call)
    value = call.data.get("value")
    if value and call.data.get("named"):
        drafts = _named_drafts(as_keys(value, ["figures"]), reader, call)
    elif value:
        nodes = FigureList().items(as_node(value))
        drafts = [_entry(node, reader, call) for node in nodes]
    elif call.data.get("inPlace") and (own := _own_set(call)):
        drafts = _named_drafts(as_keys(editing.plain_value(own).get("figures", {}), ["figures"]), reader, call)
    elif call.data.get("set"):
        drafts = _drafts_of_set(as_node(call.data["set"]), reader)
    else:
        drafts = []
    return Reply({"figures": with_pupils(drafts, call)})


def _named_drafts(values: dict[str, Any], reader: Reader, call: Call) -> list[Json]:
    """Each can name only those before it: in `fish: {shape: fish, turn: 90}`, the second is the shipped one."""
    figures = list(NamedFigures().read(as_node(values), reader).items())
    drafts = []
    for place, (name, value) in enumerate(values.items()):
        reader.settings["figures"] = dict(figures[:place])
        draft = _entry(as_node(value), reader, call)
        drafts.append(draft | {"name": name, "was": draft.get("was", {}) | {"name": name}})
    return drafts


def _drafts_of_set(node: Node, reader: Reader) -> list[Json]:
    with reader.collecting():
        if shipped := SETS.word_for(str(plain(node))):
            drafts: list[Json] = _shipped_drafts(shipped, reader)["figures"]
            return drafts
        return _set_drafts(read_set(node, reader))
    return []


def _own_set(call: Call) -> str:
    """The text of the request's `set`, unless that is a shipped one."""
    name = call.data["set"]
    return "" if SETS.word_for(name) else read_text(InMemory(call.files), Path(name))


def tools(call: Call) -> Reply:
    """`isPile` is for the figures of a board that has `pick`."""
    is_pile = call.data.get("isPile")
    stamps = DetailList().describe(call.language)["choices"]
    return Reply(
        {
            "stamps": [mark_of(Detail(each["value"], (0, 0))) | {"label": each["label"]} for each in stamps],
            "colors": ColorField().describe(call.language)["choices"],
            "largest": _workbench(call).largest,
            "mostFigures": (limits.PILE_FIGURES if is_pile else limits.BOARD_FIGURES).most,
            "pupils": first_names(class_names(call)) if is_pile else [],
            "mostSquares": limits.FIGURE_CELLS.most,
            "rounds": config_of(call).rounds,
        }
    )


def shipped(call: Call) -> Reply:
    reader = reader_for(call)
    return Reply({"sets": [_shipped_drafts(name, reader) for name in SETS.words]})


def _fault(cells: set[Cell]) -> str:
    """Why the cells are no figure, on any paper."""
    if not cells:
        return "empty"
    if len(pieces(cells)) > 1:
        return "pieces"
    if len(cells) > limits.FIGURE_CELLS.most:
        return "too-many-squares"
    return ""


def study(call: Call) -> Reply:
    """One draft: what is wrong with it, or else its odds."""
    draft = call.data["figure"]
    cells = cells_of(draft["cells"])
    fault = _fault(cells)
    parts = sorted(pieces(cells), key=len, reverse=True)
    answer: Json = {
        "fault": fault,
        "pieces": len(parts),
        "loose": [cell for part in parts[1:] for cell in part],
        "strays": stray_marks(draft) if cells else [],
    }
    if not fault:
        bench = _workbench(call)
        shape = Shape(cells)
        if not bench.fits(shape):
            answer["fault"] = "too-large"
        odds = bench.odds(shape)
        answer["odds"] = {"perfect": odds.perfect_fill, "allIn": odds.all_in, "mean": odds.mean_best}
    return Reply(answer)


def _shapes(call: Call) -> list[Shape]:
    """Those of the drafts that are figures."""
    drawn = map(cells_of, call.data["shapes"])
    return [Shape(cells) for cells in drawn if not _fault(cells)]


def standing(call: Call) -> Reply:
    return Reply(_workbench(call).standing(_shapes(call))._asdict())


def best_square(call: Call) -> Reply:
    """For the first of `shapes`. The square is given in that drawing's own rows and columns."""
    cells = cells_of(call.data["shapes"][0])
    change = _workbench(call).best_square(_shapes(call), 0)
    if not change:
        return Reply({"cell": None})
    row = change.cell[0] + min(row for row, _ in cells)
    column = change.cell[1] + min(column for _, column in cells)
    return Reply({"cell": [row, column], "added": change.added, "gain": change.gain})


def spare_figure(call: Call) -> Reply:
    """Which of `shapes` a board that is too generous should do without, and its total then."""
    places = [place for place, cells in enumerate(call.data["shapes"]) if not _fault(cells_of(cells))]
    spared = _workbench(call).figure_to_spare(_shapes(call))
    return Reply({"place": places[spared.place], "total": spared.total} if spared else {"place": None})


def make_fair(call: Call) -> Reply:
    added = _workbench(call).figures_to_add(_shapes(call))
    return Reply({"figures": [draft_of(Figure(shape)) for shape in added]})


def write(call: Call) -> Reply:
    """The drafts as a config's values, or else the first that is no figure."""
    drafts = call.data["figures"]
    for place, draft in enumerate(drafts):
        if "value" not in draft and _fault(cells_of(draft["cells"])):
            return Reply({"faulty": place})
    return Reply(written(drafts))


def save_set(call: Call) -> Reply:
    """The file stands alone, so it has every drawing in full."""
    drafts = [_without(draft, "value", "was") for draft in call.data["figures"]]
    return _set_file(call, drafts, _SET_FILE, _NEW_SET)


def write_set(call: Call) -> Reply:
    """The `set` with these figures: a teacher's own file is changed, and a shipped set gets a file that `isNew`."""
    name = call.data["set"]
    # Only those that were read from the file can go by a name there.
    drafts = [draft if "was" in draft else _without(draft, "value") for draft in call.data["figures"]]
    if not drafts:
        return Reply({})
    if own := _own_set(call):
        return _set_file(call, drafts, name, own)
    title = titles_of(read_set(as_node(name), reader_for(call)).title)
    reply = _set_file(call, drafts, f"{SETS.word_for(name)}.yaml", editing.set_value(_NEW_SET, ["title"], title))
    return reply._replace(data=reply.data | {"isNew": True})


def _without(draft: Json, *keys: str) -> Json:
    return {key: each for key, each in draft.items() if key not in keys}


def _set_file(call: Call, drafts: list[Json], name: str, text: str) -> Reply:
    data = write(call._replace(data=call.data | {"figures": drafts})).data
    if "faulty" in data:
        return Reply(data)
    figures = dict(zip(data["names"], data["values"], strict=True))
    return Reply({}, {name: editing.set_value(text, ["figures"], figures).encode()})


def open_set(call: Call) -> Reply:
    """The figures of all the `sets`, which are among the request's files."""
    sets = read_sets({name: call.files[name] for name in call.data["sets"]}, config_of(call).language)
    return Reply({"figures": with_pupils([draft for each in sets for draft in _set_drafts(each)], call)})


REQUESTS = {
    "read": read,
    "tools": tools,
    "shipped": shipped,
    "study": study,
    "standing": standing,
    "best-square": best_square,
    "spare-figure": spare_figure,
    "make-fair": make_fair,
    "write": write,
    "write-set": write_set,
    "save-set": save_set,
    "open-set": open_set,
    "dropped": dropped,
}
