"""What the page needs before the engine has started: its words, its forms and the gallery."""

from collections.abc import Collection

from generator.config.editing import set_value
from generator.config.looks import ThemeField
from generator.config.reader import Option, Reader
from generator.config.settings import Config
from generator.config.tree import Scalar
from generator.errors import Place
from generator.games.packing.rods import STANDARD_DICE
from generator.languages import language, language_codes, value_name
from generator.materials import KINDS, kind
from generator.resources import ready_configs, summary
from generator.studio.calls import LESSON_FILE, Json
from generator.studio.pictures import Pictures
from generator.studio.values import PUPIL_FIELDS, form_values
from generator.theme import named_colors, rod_sets
from generator.wording import catalogue, option_texts

_SECTIONS = ("grades", "lessons", "materials")
_LEADING_LESSONS = ("first-lesson", "class-kit", "task-cards")
_PAGES_IN_A_PILE = 3


def start_data(pictured: Collection[str] | None = None) -> Json:
    """`pictured` names the languages in which pictures are drawn: by default, all. The others borrow them."""
    texts = {name: path.read_text(encoding="utf-8") for name, path in ready_configs().items()}
    ready = {name: {"text": text, "values": form_values(text)} for name, text in texts.items()}
    pictures = Pictures()
    drawn = {code: _draw(pictures, texts, code) for code in language_codes() if pictured is None or code in pictured}
    borrowed: dict[str, list[int]] = next(iter(drawn.values()), {})
    return {
        "lessonFile": LESSON_FILE,
        "colors": _colors(),
        "ready": ready,
        "pictures": pictures.addresses,
        "languages": {code: _words(code, ready, drawn.get(code, borrowed)) for code in language_codes()},
    }


def _draw(pictures: Pictures, texts: dict[str, str], code: str) -> dict[str, list[int]]:
    """Of each ready config by its name, and of each kind as `kind:NAME`."""
    drawn = {name: pictures.of(text, code, _PAGES_IN_A_PILE) for name, text in texts.items()}
    for name in KINDS:
        text = set_value("", ["materials"], [_starter(name)])
        drawn[f"kind:{name}"] = pictures.of(text, code, 1)
    return drawn


def _starter(name: str) -> Json:
    return {"kind": name, **kind(name).starter}


def _colors() -> dict[str, str]:
    """The page's palette is that of the printed pages."""
    theme = ThemeField().read(Scalar("color", Place(LESSON_FILE)), Reader())
    colors = {name: getattr(theme, name) for name in ("ink", "muted", "accent", "panel", "line", "good", "bad")}
    colors |= {f"figure-{number}": color for number, color in enumerate(theme.figures, 1)}
    return colors | {f"rod-{length}": named_colors()[name] for length, name in enumerate(rod_sets()["hungarian"], 1)}


def _words(code: str, ready: Json, drawn: dict[str, list[int]]) -> Json:
    say = catalogue("studio", code)
    pupil = [
        {"key": key, "label": say(f"class.{key}"), "help": "", "default": "", "field": field.describe(code)}
        for key, field in PUPIL_FIELDS.items()
    ]
    return {
        "name": language(code).name,
        "phrases": say.phrases,
        "options": [_option(each, code) for each in Config.declared() if each.key != "materials"],
        "pupil": pupil,
        "kinds": [_kind(name, code, drawn.get(f"kind:{name}", [])) for name in KINDS],
        "gallery": _gallery(code, ready, drawn),
    }


def _option(option: Option, code: str) -> Json:
    field = option.field.describe(code)
    described = {key: value for key, value in option.describe(code).items() if key not in field}
    if field["type"] == "packing-dice":
        field["rods"] = _rods(code)
    return described | {"field": field}


def _rods(code: str) -> Json:
    """Each kind of rod set → its rods, with the faces of their standard dice."""
    return {
        name: [
            {"value": color, "label": value_name(code, "color", color), "color": named_colors()[color], "faces": faces}
            for color, faces in zip(colors, STANDARD_DICE.faces, strict=True)
        ]
        for name, colors in rod_sets().items()
    }


def _kind(name: str, code: str, pictures: list[int]) -> Json:
    options = kind(name).options
    return {
        "name": name,
        "label": options.text("label", code) or name,
        "help": options.text("help", code),
        "exclusive": options.exclusive,
        "options": [_option(each, code) for each in options.declared()],
        "starter": _starter(name),
        "usualPer": "" if kind(name).for_teacher else kind(name).usual_per,
        "pictures": pictures,
    }


def _gallery(code: str, ready: Json, drawn: dict[str, list[int]]) -> Json:
    """In the order in which it is shown."""
    texts = option_texts(code)
    entries = {}
    for name, path in ready_configs().items():
        entries[name] = {
            "section": _section(name, ready[name]["values"]),
            "title": texts(f"ready.{name}.label") if texts.has(f"ready.{name}.label") else name,
            "description": texts(f"ready.{name}.help") if texts.has(f"ready.{name}.help") else summary(path),
            "pictures": drawn.get(name, []),
        }

    def place(name: str) -> tuple[int, int]:
        leading = _LEADING_LESSONS.index(name) if name in _LEADING_LESSONS else len(_LEADING_LESSONS)
        return _SECTIONS.index(str(entries[name]["section"])), leading

    return {name: entries[name] for name in sorted(entries, key=place)}


def _section(name: str, values: Json) -> str:
    if name.startswith("grade-"):
        return "grades"
    kinds = {material["kind"] for material in values["materials"]}
    return "lessons" if name in _LEADING_LESSONS or len(kinds) > 1 else "materials"
