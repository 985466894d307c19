"""What the page needs before the engine has started: its words, its forms and the gallery."""

from collections.abc import Collection
from itertools import product
from typing import Any

from generator.config.looks import ThemeField
from generator.config.options import Option
from generator.config.reader import Field, Reader
from generator.config.settings import Config
from generator.config.topics import CHECK
from generator.config.yaml_text.tree import Scalar
from generator.games.packing.rods import STANDARD_DICE
from generator.materials.deals import Deals
from generator.materials.kinds import KINDS, kind
from generator.resources import ready_configs
from generator.studio.calls import LESSON_FILE, Json
from generator.studio.gallery import gallery
from generator.studio.pictures import pictures_of, subjects
from generator.studio.printing import offered_outputs
from generator.studio.values import PUPIL_FIELDS, form_values, starter
from generator.tasks.catalogue import TASKS, task_type
from generator.text.errors import Place
from generator.text.languages import language, language_codes, value_name
from generator.text.topics import keys_with, topic_words
from generator.text.wording import catalogue, printed
from generator.theme import named_colors, rod_sets

_USUAL_THEME = "color"


def start_data(pictured: Collection[str] | None = None) -> Json:
    """`pictured` names the languages in which pictures are drawn: by default, all. The others borrow them.

    With none, this is quick, and the page asks for each picture when it needs it.
    """
    texts = {name: path.read_text(encoding="utf-8") for name, path in ready_configs().items()}
    ready = {name: {"text": text, "values": form_values(text)} for name, text in texts.items()}
    addresses, drawn = _pictures(language_codes() if pictured is None else pictured)
    borrowed: Json = next(iter(drawn.values()), {})
    languages = {code: _words(code, ready) | {"pictures": drawn.get(code, borrowed)} for code in language_codes()}
    return {
        "lessonFile": LESSON_FILE,
        "colors": _colors(),
        "ready": ready,
        "outputs": offered_outputs(),
        "pictures": addresses,
        "languages": languages,
    }


def _pictures(codes: Collection[str]) -> tuple[list[str], Json]:
    """Each picture once and, by language and subject, their places in that list."""
    deals = Deals()
    places: dict[str, int] = {}
    drawn: Json = {code: {} for code in codes}
    for code, subject in product(codes, subjects()):
        addresses = pictures_of(subject, code, deals)
        drawn[code][subject] = [places.setdefault(address, len(places)) for address in addresses]
    return list(places), drawn


def _colors() -> dict[str, str]:
    """The page's palette is that of the printed pages."""
    theme = ThemeField().read(Scalar(_USUAL_THEME, Place(LESSON_FILE)), Reader())
    colors = {name: getattr(theme, name) for name in ("ink", "muted", "accent", "panel", "line", "good", "bad")}
    colors |= {f"figure-{number}": color for number, color in enumerate(theme.figures, 1)}
    return colors | {f"rod-{length}": named_colors()[name] for length, name in enumerate(rod_sets()["hungarian"], 1)}


def _words(code: str, ready: Json) -> Json:
    say = catalogue("studio", code)
    pupil = [
        {"key": key, "label": say(f"class.{key}"), "help": "", "default": "", "field": _described(field, code)}
        for key, field in PUPIL_FIELDS.items()
    ]
    return {
        "name": language(code).name,
        "phrases": say.phrases,
        "plural": [rule._asdict() for rule in language(code).plural],
        "options": [_option(each, code) for each in Config.declared() if each.key != "materials"],
        "pupil": pupil,
        "kinds": [_kind(name, code) for name in KINDS],
        "taskTypes": [_task_type(name, code) for name in TASKS],
        "gallery": gallery(code, ready),
        "lessons": _lessons(code),
    }


def _lessons(code: str) -> dict[str, str]:
    """The title that each value of a worksheet's `lesson` gives."""
    titles = {key: topic_words(code)(f"{key}.title") for key in keys_with("goal")}
    return titles | {CHECK: printed(code)("task.check")}


def _option(option: Option, code: str) -> Json:
    field = _described(option.field, code)
    described = {key: value for key, value in option.describe(code).items() if key not in field}
    if field["type"] == "packing-dice":
        field["rods"] = _rods(code)
    # These two have no fixed default, but a form must show which choice holds.
    if option.owner is Config and option.key in ("language", "theme"):
        described["default"] = code if option.key == "language" else _USUAL_THEME
    return described | {"field": field}


def _described(field: Field[Any], code: str) -> Json:
    """A choice's name starts with a capital here, though it may not in a message."""
    described = field.describe(code)
    for choice in described.get("item", described).get("choices", ()):
        choice["label"] = choice["label"][:1].upper() + choice["label"][1:]
    return described


def _rods(code: str) -> Json:
    """Each kind of rod set → its rods, with the faces of their standard dice."""
    return {
        name: [
            {"value": color, "label": value_name(code, "color", color), "color": named_colors()[color], "faces": faces}
            for color, faces in zip(colors, STANDARD_DICE.faces, strict=True)
        ]
        for name, colors in rod_sets().items()
    }


def _task_type(name: str, code: str) -> Json:
    label = value_name(code, "task", name)
    return {
        "name": name,
        "label": label[:1].upper() + label[1:],
        "strand": value_name(code, "strand", TASKS[name]),
        "grades": task_type(name).grades,
    }


def _kind(name: str, code: str) -> Json:
    options = kind(name).options
    return {
        "name": name,
        "label": options.text("label", code) or name,
        "help": options.text("help", code),
        "exclusive": options.exclusive,
        "options": [_option(each, code) for each in options.declared()],
        "starter": starter(name),
        "usualPer": "" if kind(name).for_teacher else kind(name).usual_per,
    }
