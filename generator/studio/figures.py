"""The figure editor's requests."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from generator import limits
from generator.config import editing
from generator.config.colors import ColorField
from generator.config.details import DetailList
from generator.config.fields import Length
from generator.config.figures import SETS, Figure, FigureField, FigureList, NamedFigures, SetList, read_set
from generator.config.plain import as_keys, plain
from generator.config.reader import Reader
from generator.config.shapes import CELL_MARKS, looks_drawn
from generator.config.store import InMemory
from generator.config.yaml_text.tree import Node
from generator.geometry.details import Detail
from generator.geometry.polyomino import Cell, Shape, pieces
from generator.layout.figures import TRUE_CELL
from generator.materials.board.options import BoardOptions
from generator.materials.board.workbench import Workbench
from generator.materials.deals import Deals
from generator.studio.calls import Call, Json, Reply, explained
from generator.studio.drafts import cells_of, draft_of, mark_of, stray_marks, value_of
from generator.studio.surroundings import as_node, config_of, reader_for
from generator.text.errors import RodprintError
from generator.text.fonts import clean_text

_SET_FILE = "set.yaml"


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
        return draft_of(FigureField().read(node, reader)) | {"value": value}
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
    """The drafts of the option's `value` (a mapping, if `named`), or else of a board's `set`."""
    reader = reader_for(call)
    value = call.data.get("value")
    if value and call.data.get("named"):
        drafts = _named_drafts(as_keys(value, ["figures"]), reader, call)
    elif value:
        nodes = FigureList().items(as_node(value))
        drafts = [_entry(node, reader, call) | {"index": index} for index, node in enumerate(nodes)]
    elif call.data.get("set"):
        drafts = _first_set(as_node(call.data["set"]), reader)
    else:
        drafts = []
    return Reply({"figures": drafts})


def _named_drafts(values: dict[str, Any], reader: Reader, call: Call) -> list[Json]:
    """Each can name only those before it: in `fish: {shape: fish, turn: 90}`, the second is the shipped one."""
    figures = list(NamedFigures().read(as_node(values), reader).items())
    drafts = []
    for place, (name, value) in enumerate(values.items()):
        reader.settings["figures"] = dict(figures[:place])
        drafts.append(_entry(as_node(value), reader, call) | {"name": name})
    return drafts


def _first_set(node: Node, reader: Reader) -> list[Json]:
    with reader.collecting():
        first = SetList().items(node)[0]
        if shipped := SETS.word_for(str(plain(first))):
            drafts: list[Json] = _shipped_drafts(shipped, reader)["figures"]
            return drafts
        return _set_drafts(read_set(first, reader))
    return []


def tools(call: Call) -> Reply:
    stamps = DetailList().describe(call.language)["choices"]
    return Reply(
        {
            "stamps": [mark_of(Detail(each["value"], (0, 0))) | {"label": each["label"]} for each in stamps],
            "colors": ColorField().describe(call.language)["choices"],
            "largest": _workbench(call).largest,
            "mostFigures": limits.BOARD_FIGURES.most,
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


def make_fair(call: Call) -> Reply:
    added = _workbench(call).figures_to_add(_shapes(call))
    return Reply({"figures": [draft_of(Figure(shape)) for shape in added]})


def _names(drafts: Iterable[Json]) -> list[str]:
    """Each figure of a set needs a name of its own."""
    names: list[str] = []
    taken: set[str] = set()
    for number, draft in enumerate(drafts, 1):
        wanted = clean_text(draft.get("name") or draft["title"]) or f"figure-{number}"
        name = wanted
        repeat = 1
        while name.casefold() in taken:
            repeat += 1
            name = f"{wanted}-{repeat}"
        taken.add(name.casefold())
        names.append(name)
    return names


def write(call: Call) -> Reply:
    """The drafts as a config's values, or else the first that is no figure."""
    drafts = call.data["figures"]
    for place, draft in enumerate(drafts):
        if "value" not in draft and _fault(cells_of(draft["cells"])):
            return Reply({"faulty": place})
    values = [draft["value"] if "value" in draft else value_of(draft) for draft in drafts]
    return Reply({"values": values, "names": _names(drafts)})


def save_set(call: Call) -> Reply:
    """The file stands alone, so it has every drawing in full."""
    drafts = [{key: each for key, each in draft.items() if key != "value"} for draft in call.data["figures"]]
    written = write(call._replace(data=call.data | {"figures": drafts})).data
    if "faulty" in written:
        return Reply(written)
    figures = dict(zip(written["names"], written["values"], strict=True))
    text = editing.set_value("version: 1\n", ["figures"], figures)
    return Reply({}, {_SET_FILE: text.encode()})


def open_set(call: Call) -> Reply:
    name = call.data["file"]
    reader = Reader(InMemory({name: call.files[name]}))
    reader.settings["language"] = config_of(call).language
    # With its folder, a file called `animals` is not taken for the shipped set.
    figures = reader.whole(lambda: read_set(as_node(f"./{name}"), reader))
    return Reply({"figures": _set_drafts(figures)})


REQUESTS = {
    "read": read,
    "tools": tools,
    "shipped": shipped,
    "study": study,
    "standing": standing,
    "best-square": best_square,
    "make-fair": make_fair,
    "write": write,
    "save-set": save_set,
    "open-set": open_set,
}
