"""The odds of one board, and what would improve it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.games.packing.advice import Addition, Largest, Weakest, most_helpful, weakest_figure
from generator.games.packing.odds import WELL_SERVED, FigureOdds, VolumeOdds, expected_total, figure_odds, volume_odds
from generator.games.packing.rods import LETTERS
from generator.games.packing.rules import Rules
from generator.materials.board.dealing import ListedBoard
from generator.text.wording import Wording, ranges

_HEADS = ("figure", "area", "perfect-fill", "all-in", "mean-best", "snag-rate")
_FIGURE_FIELDS = ("perfect_fill", "all_in", "mean_best", "snag_rate")


class BoardOdds(NamedTuple):
    board: ListedBoard
    figures: Sequence[FigureOdds]
    rounds: int
    expected_total: float
    volumes: Sequence[VolumeOdds]
    weakest: Weakest | None
    helpful: Addition | None

    @classmethod
    def of(cls, board: ListedBoard, rules: Rules, largest: Largest) -> "BoardOdds":
        shapes = board.shapes
        total = expected_total(shapes, rules)  # first, since it refuses too large a board before any solving
        return cls(
            board=board,
            figures=[figure_odds(shape, rules.dice, rules.scoring) for shape in shapes],
            rounds=rules.rounds,
            expected_total=total,
            volumes=volume_odds(shapes, rules),
            weakest=weakest_figure(shapes, rules),
            helpful=most_helpful(shapes, rules, largest),
        )

    @property
    def poorly_served(self) -> list[VolumeOdds]:
        return [each for each in self.volumes if each.mean_best < WELL_SERVED]

    def name(self, words: Wording) -> str:
        """A board that prints no number is known by its pupil."""
        title = words("board.title", number=self.board.number)
        if self.board.number_printed:
            return title
        return f"{title} ({', '.join(self.board.handouts[0].names)})"

    def heads(self, words: Wording) -> list[str]:
        return [words(f"analysis.{name}") for name in _HEADS]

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
            for letter, shape, odds in zip(LETTERS, self.board.shapes, self.figures, strict=False)
        ]

    def findings(self, words: Wording) -> list[str]:
        lines = [words("analysis.expected-total", total=words.decimal(self.expected_total, 2), n=self.rounds)]
        if poor := self.poorly_served:
            share = words.percent(sum(each.chance for each in poor), 1)
            volumes = ranges([each.volume for each in poor])
            lines.append(words("analysis.poorly-served", volumes=volumes, points=WELL_SERVED, share=share))
        else:
            lines.append(words("analysis.all-served", points=WELL_SERVED))
        if weakest := self.weakest:
            key = "analysis.weakest" if len(self.figures) > self.rounds else "analysis.weakest-needed"
            lines.append(words(key, letter=LETTERS[weakest.place], points=words.decimal(weakest.worth, 2)))
        if helpful := self.helpful:
            lines.append(words("analysis.helpful", n=helpful.shape.area, points=words.decimal(helpful.gain, 2)))
        return lines

    def as_json(self) -> dict[str, Any]:
        figures = [
            {"label": letter, "shape": shape.text, "area": shape.area}
            | {name: round(getattr(odds, name), 6) for name in _FIGURE_FIELDS}
            for letter, shape, odds in zip(LETTERS, self.board.shapes, self.figures, strict=False)
        ]
        weakest = self.weakest
        helpful = self.helpful
        return {
            "number": self.board.number,
            "ids": [handout.id for handout in self.board.handouts],
            "rounds": self.rounds,
            "expected_total": round(self.expected_total, 4),
            "poorly_served": [each.volume for each in self.poorly_served],
            "weakest": weakest and {"label": LETTERS[weakest.place], "worth": round(weakest.worth, 4)},
            "most_helpful": helpful
            and {"area": helpful.shape.area, "shape": helpful.shape.text, "gain": round(helpful.gain, 4)},
            "figures": figures,
        }
