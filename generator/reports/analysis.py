"""The odds of a config's boards and capture sheets."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.errors import located, problem
from generator.games.packing.odds import WELL_SERVED, FigureOdds, VolumeOdds, expected_total, figure_odds, volume_odds
from generator.games.packing.rods import LETTERS
from generator.games.packing.rules import Rules
from generator.geometry.polyomino import Shape
from generator.materials.board.dealing import dealt, numbered
from generator.materials.board.options import rules_of
from generator.materials.lesson import Lesson
from generator.wording import Wording, ranges

if TYPE_CHECKING:
    from generator.games.capture.odds import Odds
    from generator.games.capture.rules import Setup

FAIR = 1.0
"""Boards are equal when their expected totals are within this many points."""


class BoardOdds(NamedTuple):
    number: int
    shapes: Sequence[Shape]
    figures: Sequence[FigureOdds]
    rounds: int
    expected_total: float
    volumes: Sequence[VolumeOdds]

    @classmethod
    def of(cls, number: int, shapes: Sequence[Shape], rules: Rules) -> "BoardOdds":
        total = expected_total(shapes, rules)
        return cls(
            number,
            shapes,
            [figure_odds(shape, rules.dice, rules.scoring) for shape in shapes],
            rules.rounds,
            total,
            volume_odds(shapes, rules),
        )

    @property
    def poorly_served(self) -> list[VolumeOdds]:
        return [each for each in self.volumes if each.mean_best < WELL_SERVED]

    def heads(self, words: Wording) -> list[str]:
        return [
            words(f"analysis.{name}") for name in ("figure", "area", "perfect-fill", "all-in", "mean-best", "snag-rate")
        ]

    def rows(self, words: Wording) -> list[list[str]]:
        return [
            [
                letter,
                str(shape.area),
                words.percent(odds.perfect_fill, 1),
                words.percent(odds.all_in, 1),
                words.decimal(odds.mean_best),
                words.percent(odds.snag_rate),
            ]
            for letter, shape, odds in zip(LETTERS, self.shapes, self.figures, strict=False)
        ]

    def findings(self, words: Wording) -> list[str]:
        total = words("analysis.expected-total", total=words.decimal(self.expected_total, 2), n=self.rounds)
        if not (poor := self.poorly_served):
            return [total, words("analysis.all-served", points=WELL_SERVED)]
        share = words.percent(sum(each.chance for each in poor), 1)
        return [
            total,
            words(
                "analysis.poorly-served",
                volumes=ranges([each.volume for each in poor]),
                points=WELL_SERVED,
                share=share,
            ),
        ]

    def as_json(self) -> dict[str, Any]:
        figures = [
            {"label": letter, "shape": shape.text, "area": shape.area}
            | {name: round(getattr(odds, name), 6) for name in ("perfect_fill", "all_in", "mean_best", "snag_rate")}
            for letter, shape, odds in zip(LETTERS, self.shapes, self.figures, strict=False)
        ]
        return {
            "number": self.number,
            "rounds": self.rounds,
            "expected_total": round(self.expected_total, 4),
            "poorly_served": [each.volume for each in self.poorly_served],
            "figures": figures,
        }


class SheetOdds(NamedTuple):
    number: int
    setup: "Setup"
    odds: "Odds"
    assumed: bool
    """The sheet leaves the mode to the players."""

    def heading(self, words: Wording) -> str:
        from generator.materials.capture_words import mode_name

        return (
            f"{words('capture.title', number=self.number)}: {self.setup.columns} × {self.setup.rows}, "
            f"{mode_name(words, self.setup.mode)}"
        )

    def findings(self, words: Wording) -> list[str]:
        odds = self.odds
        lines = [words("analysis.assumed")] * self.assumed + [
            words("analysis.starter", chance=words.percent(odds.starter_wins, 1))
        ]
        lines += [words("analysis.ties", chance=words.percent(odds.tie, 1))] * bool(odds.tie)
        lines.append(words("analysis.length", mean=words.decimal(odds.mean_turns), most=odds.turns_within(0.9)))
        if not odds.games:
            return [*lines, words("analysis.exact")]
        simulated = words("analysis.simulated", games=odds.games, margin=words.decimal(100 * odds.margin))
        return [*lines, simulated, words(f"analysis.strategy-{odds.strategy}")]

    def as_json(self, words: Wording) -> dict[str, Any]:
        odds = self.odds
        return {
            "number": self.number,
            "columns": self.setup.columns,
            "rows": self.setup.rows,
            "mode": self.setup.mode,
            "starter_wins": round(odds.starter_wins, 6),
            "tie": round(odds.tie, 6),
            "exact": not odds.games,
            "margin": round(odds.margin, 6),
            "games": odds.games or None,
            "strategy": words(f"analysis.strategy-{odds.strategy}") if odds.games else None,
            "mean_turns": round(odds.mean_turns, 3),
            "turns_90": odds.turns_within(0.9),
        }


class Analysis(NamedTuple):
    boards: Sequence[BoardOdds]
    sheets: Sequence[SheetOdds]

    @property
    def spread(self) -> float:
        totals = [board.expected_total for board in self.boards]
        return max(totals) - min(totals) if totals else 0.0

    def fairness(self, words: Wording) -> str:
        """Empty unless there are boards to compare."""
        if len(self.boards) < 2:
            return ""
        worst, best = (pick(self.boards, key=lambda board: board.expected_total).number for pick in (min, max))
        return words(
            "analysis.equal" if self.spread <= FAIR else "analysis.unequal",
            spread=words.decimal(self.spread, 2),
            best=best,
            worst=worst,
        )

    def as_json(self, words: Wording) -> dict[str, Any]:
        return {
            "boards": [board.as_json() for board in self.boards],
            "spread": round(self.spread, 4),
            "fair": self.spread <= FAIR,
            "capture": [sheet.as_json(words) for sheet in self.sheets],
        }


def analyze(lesson: Lesson) -> Analysis:
    config, boards = lesson.config, {}
    for options in lesson.materials("board"):
        with located(options.at("figures", "set", "generate")):
            for shapes in (board.shapes for board in dealt(lesson, options)):
                if (number := numbered(lesson)[shapes]) not in boards:
                    lesson.progress("boards", number - 1, len(numbered(lesson)))
                    boards[number] = BoardOdds.of(number, shapes, rules_of(config))
    sheets = []
    for number, options in enumerate(lesson.materials("capture-sheet"), 1):
        from generator.games.capture.odds import capture_odds

        options.check_playable()
        with located(options.at("columns", "rows")):
            sheets.append(SheetOdds(number, options.setup, capture_odds(options.setup, config.seed), not options.mode))
    if not boards and not sheets:
        raise problem("nothing-to-analyze", config.at("materials"))
    return Analysis(list(boards.values()), sheets)
