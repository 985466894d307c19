"""The dice editor's requests."""

from contextlib import suppress

from generator.config.colors import ColorField
from generator.config.dice import SPINNER_SECTORS, DiceList, Die, Faces
from generator.config.fields import Choice, split
from generator.config.plain import plain
from generator.config.reader import Reader
from generator.config.store import InMemory
from generator.config.yaml_text.tree import Keys, Node, Scalar
from generator.document import Artwork
from generator.materials.kinds import kind
from generator.render import artwork
from generator.studio.calls import Call, Json, Reply, explained
from generator.studio.surroundings import as_node
from generator.text.errors import Place, RodprintError

_FACES = next(each.field for each in Die.declared() if each.key == "faces")


def _reader(call: Call) -> Reader:
    return Reader(InMemory(call.files))


def _face(node: Node, call: Call) -> Json:
    """`{text}` or `{picture}`. A picture whose file is missing keeps its name."""
    assert isinstance(_FACES, Faces)
    reader = _reader(call)
    with suppress(RodprintError):
        _FACES.item.read(node, reader)
    named = node.get("picture") if isinstance(node, Keys) else node
    text = named.text if isinstance(named, Scalar) else ""
    return {"picture" if reader.named else "text": text, "typed": plain(node, ["faces", 0])}


def _die(node: Node, call: Call) -> Json:
    assert isinstance(_FACES, Faces)
    given = node if isinstance(node, Keys) else Keys([(Scalar("faces", node.place), node)], node.place)
    typed = given.get("faces") or as_node([])
    try:
        faces = _FACES.items(typed)
    except RodprintError:  # too few or too many
        faces = split(typed, spaces=True)[: SPINNER_SECTORS[-1]]
    color = ""
    with suppress(RodprintError):
        color = ColorField().read(given.get("color") or as_node(""), Reader())
    name = given.get("name")
    die = {
        "name": name.text if isinstance(name, Scalar) else "",
        "color": color,
        "faces": [_face(face, call) for face in faces],
    }
    return die | {"was": die | {"value": plain(node)}}


def read(call: Call) -> Reply:
    """The option's `value` as one of its `choices`, or else as dice."""
    value = call.data["value"]
    colors = ColorField().describe(call.language)["choices"]
    if isinstance(value, str) and (choice := Choice(call.data["choices"], "dice").word_for(value)):
        return Reply({"choice": choice, "dice": [], "colors": colors})
    dice = [_die(node, call) for node in DiceList().items(as_node(value))] if value else []
    return Reply({"choice": "", "dice": dice, "colors": colors})


def picture(call: Call) -> Reply:
    """As it will be printed."""
    assert isinstance(_FACES, Faces)
    name = call.data["name"]
    try:
        face = _FACES.item.read(as_node({"picture": name}), _reader(call))
        assert isinstance(face, Artwork)
        undrawn = artwork.checked(face)
    except RodprintError as error:
        # It may be one of several, and a message about a limit does not say which.
        placed = (each._replace(place=Place(name)) if each.code == "over-limit" else each for each in error.problems)
        raise RodprintError(placed) from None
    warnings = [explained(each, call.language) | {"warning": True} for each in undrawn]
    return Reply({"warnings": warnings}, {"png": artwork.thumbnail(face)})


def check(call: Call) -> Reply:
    """Whether this `kind` of material takes these dice."""
    field = next(each.field for each in kind(call.data["kind"]).options.declared() if each.key == "dice")
    reader = _reader(call)
    reader.whole(lambda: field.read(as_node(call.data["value"]), reader))
    return Reply({})


REQUESTS = {"read": read, "picture": picture, "check": check}
