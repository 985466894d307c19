"""The lesson whose checkers are opened."""

import json

from generator.games.capture.rules import Setup
from tests.support.played_games import sheet_config

LONG_NAMES = ["Maximiliana-Wilhelmiina Esimerkkinen", "Maximiliana-Wilhelmiina Esimerkkilä"]
CLASS = ["Aino", "<b>Eino</b>", *LONG_NAMES, "Onni", "Onni"]
BOARDS = [
    ["XXXXXXX/.XXXXX.", "XXX/XXX/XXX", "XXXXX/XXXXX", "XXXX/XXXX/XXXX/XXXX"],
    ["XXXXXX/XXXXXX", "XXX/XXX/XXX/XXX", "XXXXXXX/XXXXXXX", "XXXXX/XXXXX/XXXXX"],
]
SHEETS = [Setup(), Setup(5, 4), Setup(6, 6, exact_rule="exact-lose", dice=((0, 1, 2, 3), tuple(range(1, 21))))]
LESSON = f"""
language: en
pupils: {json.dumps(CLASS)}
materials:
  - {{kind: board, set: [first.yaml, second.yaml], per: pupil}}
  - score-sheet
  - {{kind: score-sheet, game: capture, games: 2}}
""" + "".join(f"  - {sheet_config(setup)}\n" for setup in SHEETS)
SETS = {
    f"{name}.yaml": json.dumps({"figures": dict(zip("abcd", shapes, strict=True))}).encode()
    for name, shapes in zip(("first", "second"), BOARDS, strict=True)
}
PERFECT = {"roll": (2, 2, 2, 0, 0), "figure": "A"}
