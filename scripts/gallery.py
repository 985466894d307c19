"""The pictures of the docs: real pages, side by side."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image

import generator
from generator.config.editing import set_value
from generator.resources import ready_configs

PICTURES = Path(__file__).resolve().parent.parent / "docs/pictures"
_HEIGHT = 716  # pixels
_GAP = 12
_BACKGROUND = "#cfd8dc"


class Shot(NamedTuple):
    material: str
    settings: str = ""
    file: str = "lesson.pdf"
    page: int = 0
    ready: str = ""
    """A ready config, in place of `material`."""


def _worksheet(grade: int) -> Shot:
    return Shot("{kind: worksheet, per: pupil}", f"grade: {grade}")


def _board(name: str) -> Shot:
    return Shot(f"{{kind: board, set: {name}}}")


def _photocopy(shot: Shot) -> Shot:
    return shot._replace(settings=f"{shot.settings}\nlanguage: fi\ntheme: ink-saving")


STRIPS = {
    "lesson": [_worksheet(2), _board("animals"), Shot("dice"), Shot("rules")],
    "grades-1-3": [*map(_worksheet, (1, 2, 3)), _worksheet(3)._replace(file="lesson-key.pdf")],
    "grades-4-6": [*map(_worksheet, (4, 5, 6)), Shot("task-cards", "grade: 4")],
    "topic": [Shot("", ready="first-times-tables", page=page) for page in (0, 1, 2, 6)],
    "maths-paper": [
        Shot("{kind: chart, style: hundred, fill: gaps}"),
        Shot("{kind: chart, style: fraction-wall}"),
        Shot("{kind: grid, style: coordinates}"),
        Shot("{kind: grid, style: hexagons}"),
    ],
    "mixed-class": [
        _worksheet(3)._replace(settings=f"grade: 3\n{more}")
        for more in ("language: sv", "language: uk", "support: capitals", "support: [large, fewer]")
    ],
    "boards": list(map(_board, ("buildings", "vehicles", "winter", "shapes"))),
    "own-boards": [
        Shot("{kind: board, generate: 8, per: pupil}"),
        Shot("design-sheet"),
        Shot("rules", "scoring: beginner\ngrade: 1\npacking-dice: {red: none, yellow: none}"),
        Shot("teacher-page"),
    ],
    "pieces": [
        Shot("{kind: dice, style: spinner}"),
        Shot("{kind: dice, dice: [d8, d10, d12], size: 20}"),
        Shot("{kind: rods, lengths: all}"),
        Shot("conversion-table"),
    ],
    "capture": [
        Shot("capture-sheet"),
        Shot("{kind: rules, game: capture}"),
        Shot("{kind: score-sheet, game: capture}"),
        Shot("score-sheet"),
    ],
    "ink-saving": list(map(_photocopy, (_board("animals"), Shot("dice"), Shot("rules"), _worksheet(2)))),
}


def _page(shot: Shot) -> Image.Image:
    language = "" if "language:" in shot.settings else "language: en"
    text = ready_configs()[shot.ready].read_text(encoding="utf-8") if shot.ready else f"materials: [{shot.material}]"
    text = set_value(f"{text}\n{language}\n{shot.settings}\n", ["pupils"], ["Aino Esimerkki"])
    page = pypdfium2.PdfDocument(generator.build_text(text)["files"][shot.file])[shot.page]
    return page.render(scale=_HEIGHT / page.get_height()).to_pil()


def _strip(pages: Sequence[Image.Image]) -> Image.Image:
    width = sum(page.width + _GAP for page in pages) + _GAP
    strip = Image.new("RGB", (width, _HEIGHT + 2 * _GAP), _BACKGROUND)
    x = _GAP
    for page in pages:
        strip.paste(page, (x, _GAP))
        x += page.width + _GAP
    return strip


def save(name: str, picture: Image.Image | bytes) -> None:
    """With 256 colours, which keeps the repository small."""
    image = Image.open(io.BytesIO(picture)) if isinstance(picture, bytes) else picture
    small = image.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    small.save(PICTURES / f"{name}.png", optimize=True)


def refresh() -> None:
    for name, shots in STRIPS.items():
        save(name, _strip([_page(shot) for shot in shots]))
