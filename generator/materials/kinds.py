"""The kinds of material. Each is a module with a `KIND`, and is imported only when it is asked for."""

from importlib import import_module

from generator.materials.lesson import Kind

KINDS = {
    "board": "board",
    "dice": "dice",
    "conversion-table": "conversion_table",
    "rods": "rods",
    "grid": "grid",
    "chart": "chart",
    "rules": "rules",
    "score-sheet": "score_sheet",
    "capture-sheet": "capture_sheet",
    "worksheet": "worksheet",
    "task-cards": "task_cards",
    "design-sheet": "design_sheet",
    "teacher-page": "teacher_page",
    "lesson-plan": "lesson_plan",
    "tournament": "tournament",
    "home-sheet": "home_sheet",
}


def kind(name: str) -> Kind:
    found: Kind = import_module(f"{__package__}.{KINDS[name]}").KIND
    return found
