"""A figure as the editor holds it, from a config's figure and back. `editors/draft.js` describes a draft."""

from collections.abc import Iterable, Sequence
from typing import Any

from generator.config.figures import QUARTERS, Figure
from generator.geometry import details
from generator.geometry.details import Detail, Point
from generator.geometry.polyomino import Cell, Shape
from generator.studio.calls import Json
from generator.text.languages import language_codes
from generator.text.wording import Title
from generator.theme import named_colors

_DEGREES_IN_A_QUARTER = 90
_DECIMALS = 2


def cells_of(listed: Iterable[Sequence[int]]) -> set[Cell]:
    return {(row, column) for row, column in listed}


def draft_of(figure: Figure) -> Json:
    mirrored, turns = figure.pose
    return {
        "cells": sorted(figure.shape.cells),
        "title": str(figure.title),
        "titles": titles_of(figure.title),
        "by": figure.by,
        "color": figure.color or "",
        "marks": [_posed_mark(detail, figure) for detail in figure.typed],
        "mirrored": mirrored,
        "turns": turns,
    }


def mark_of(detail: Detail, at: Point = (0, 0)) -> Json:
    """Its numbers and strokes are measured from `at`, as on an upright figure."""
    strokes = [
        {"points": [_rounded(point) for point in stroke.points], "fill": stroke.fill} for stroke in detail.strokes
    ]
    return {"name": detail.name, "numbers": _rounded(detail.numbers), "at": _rounded(at), "strokes": strokes}


def value_of(draft: Json) -> Any:
    """What stands for it in a config. Details that are off the figure are left out."""
    shape = Shape(cells_of(draft["cells"]))
    marks = [text for text in _mark_texts(draft) if text]
    value: Json = {}
    if marks:
        # Details are typed for the upright drawing, so it is written upright, with its pose.
        shape = _upright(shape, draft["mirrored"], draft["turns"])
    value["shape"] = shape.text.replace("/", "\n") + "\n" if shape.rows > 1 else shape.text + "/"
    if draft["title"].strip():
        value["title"] = draft.get("titles") or draft["title"].strip()
    if by := draft.get("by", "").strip():
        value["by"] = by
    if draft["color"]:
        names = {color: name for name, color in named_colors().items()}
        value["color"] = names.get(draft["color"], draft["color"])
    if marks:
        value["details"] = marks
        if draft["mirrored"]:
            value["mirror"] = "true"
        if draft["turns"]:
            value["turn"] = str(draft["turns"] * _DEGREES_IN_A_QUARTER)
    return value if len(value) > 1 else value["shape"]


def stray_marks(draft: Json) -> list[int]:
    return [index for index, text in enumerate(_mark_texts(draft)) if not text]


def titles_of(title: str) -> dict[str, str] | None:
    if not isinstance(title, Title):
        return None
    return {code: text for code in language_codes() if (text := title.in_language(code))}


def _rounded(numbers: Iterable[float]) -> list[float]:
    return [round(number, _DECIMALS) for number in numbers]


def _upright(shape: Shape, mirrored: bool, turns: int) -> Shape:
    shape = shape.turned(-turns)
    return shape.mirrored() if mirrored else shape


def _moved(point: Point, shape: Shape, steps: Iterable[str]) -> Point:
    """Where a point on the shape goes as the shape is mirrored and turned."""
    marker: details.Details = (details.Stroke((point,)),)
    for step in steps:
        if step == "mirror":
            marker = details.mirrored(marker, shape)
            shape = shape.mirrored()
        else:
            marker = details.turned(marker, shape)
            shape = shape.turned()
    return marker[0].points[0]


def _posed_mark(detail: Detail, figure: Figure) -> Json:
    mirrored, turns = figure.pose
    x, y = detail.numbers[:2]
    steps = (["mirror"] if mirrored else []) + ["turn"] * turns
    at = _moved((x, y), _upright(figure.shape, mirrored, turns), steps)
    return mark_of(detail.shifted(-x, -y), at)


def _mark_texts(draft: Json) -> list[str]:
    """Each as it is typed, such as `eye 4.5 0.5`. One that is off the figure is empty."""
    cells = cells_of(draft["cells"])
    shape = Shape(cells)
    top = min(row for row, _ in cells)
    left = min(column for _, column in cells)
    upright = _upright(shape, draft["mirrored"], draft["turns"])
    back = ["turn"] * (-draft["turns"] % QUARTERS) + (["mirror"] if draft["mirrored"] else [])
    texts = []
    for mark in draft["marks"]:
        name = mark["name"]
        x, y = mark["at"]
        placed = Detail(name, tuple(mark["numbers"])).shifted(*_moved((x - left, y - top), shape, back))
        numbers = _rounded(placed.numbers)
        is_on = min(numbers) >= 0 and Detail(name, tuple(numbers)).lies_on(upright)
        texts.append(" ".join([name, *(f"{abs(number):g}" for number in numbers)]) if is_on else "")
    return texts
