"""The odds of a config's boards and capture sheets."""

from collections.abc import Sequence
from functools import partial
from math import fsum
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.games.packing.advice import Spared, figure_to_spare
from generator.games.packing.odds import FAIR
from generator.games.packing.rods import LETTERS
from generator.materials.board.boards import measure_of
from generator.materials.board.dealing import in_play, listed
from generator.materials.board.options import rules_of
from generator.materials.lesson import Lesson
from generator.reports.analysis_boards import BoardOdds
from generator.text.errors import located, problem
from generator.text.wording import Wording

if TYPE_CHECKING:
    from generator.games.capture.odds import Odds
    from generator.games.capture.rules import Setup

_NEARLY_ALL = 0.9


class SheetOdds(NamedTuple):
    number: int
    setup: "Setup"
    odds: "Odds"
    assumed: bool
    """The sheet leaves the mode to the players."""

    def name(self, words: Wording) -> str:
        return words("capture.title", number=self.number)

    def heading(self, words: Wording) -> str:
        from generator.materials.capture_words import mode_name

        setup = self.setup
        mode = mode_name(words, setup.mode)
        return words("analysis.sheet", title=self.name(words), columns=setup.columns, rows=setup.rows, mode=mode)

    def findings(self, words: Wording) -> list[str]:
        odds = self.odds
        lines = [words("analysis.assumed")] if self.assumed else []
        lines.append(words("analysis.starter", chance=words.percent(odds.starter_wins, 1)))
        if odds.tie:
            lines.append(words("analysis.ties", chance=words.percent(odds.tie, 1)))
        most = odds.turns_within(_NEARLY_ALL)
        lines.append(words("analysis.length", mean=words.decimal(odds.mean_turns), most=most))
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
            "turns_90": odds.turns_within(_NEARLY_ALL),
        }


class Analysis(NamedTuple):
    boards: Sequence[BoardOdds]
    sheets: Sequence[SheetOdds]
    scoring: str
    spared: Spared | None = None
    """The figure to leave out of the best board, if the boards are unequal and that would help."""

    @property
    def spread(self) -> float:
        totals = [board.expected_total for board in self.boards]
        return max(totals) - min(totals) if totals else 0.0

    @property
    def fair(self) -> bool:
        return self.spread <= FAIR

    def fairness(self, words: Wording) -> list[str]:
        """The verdict, and a remedy if one is needed. Empty unless there are boards to compare."""
        if len(self.boards) < 2:
            return []
        ranked = sorted(self.boards, key=lambda odds: odds.expected_total)
        spread = words.decimal(self.spread, 2)
        key = "analysis.equal" if self.fair else "analysis.unequal"
        verdict = words(key, spread=spread, best=ranked[-1].board.number, worst=ranked[0].board.number)
        lines = [verdict] if self.fair else [verdict, words("analysis.remedy")]
        if self.spared:
            letter = LETTERS[self.spared.place]
            total = words.decimal(self.spared.total, 2)
            lines.append(words("too-generous", board=ranked[-1].board.number, letter=letter, total=total))
        return lines

    def as_json(self, words: Wording) -> dict[str, Any]:
        return {
            "scoring": self.scoring,
            "boards": [board.as_json() for board in self.boards],
            "spread": round(self.spread, 4),
            "fair": self.fair,
            "capture": [sheet.as_json(words) for sheet in self.sheets],
        }


def analyze(lesson: Lesson) -> Analysis:
    boards = _boards(lesson)
    sheets = _sheets(lesson)
    if not boards and not sheets:
        raise problem("nothing-to-analyze", lesson.config.at("materials"))
    analysis = Analysis(boards, sheets, lesson.config.scoring.name)
    if analysis.fair:
        return analysis
    *others, best = sorted(boards, key=lambda odds: odds.expected_total)
    aim = fsum(odds.expected_total for odds in others) / len(others)
    return analysis._replace(spared=figure_to_spare(best.board.shapes, rules_of(lesson.config), aim))


def _boards(lesson: Lesson) -> list[BoardOdds]:
    rules = rules_of(lesson.config)
    waiting = {board.shapes: board for board in listed(lesson)}
    done: list[BoardOdds] = []
    for options in lesson.materials("board"):
        largest = measure_of(lesson, options).largest
        for board in in_play(lesson, options):
            if board.shapes in waiting:
                lesson.progress("odds", len(done), len(listed(lesson)))
                with located(options.at("figures", "set", "generate")):
                    done.append(BoardOdds.of(waiting.pop(board.shapes), rules, largest))
    return done


def _sheets(lesson: Lesson) -> list[SheetOdds]:
    sheets = []
    for number, options in enumerate(lesson.materials("capture-sheet"), 1):
        from generator.games.capture.odds import capture_odds

        options.check_playable()
        with located(options.at("columns", "rows")):
            odds = capture_odds(options.setup, lesson.config.seed, partial(lesson.progress, "odds"))
        sheets.append(SheetOdds(number, options.setup, odds, not options.mode))
    return sheets
