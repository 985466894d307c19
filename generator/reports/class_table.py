"""Several games side by side: a row for each player of each, and each pupil's total and place over all of them."""

import csv
import io
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from generator.games.packing.register import folded_name
from generator.reports.scores import Checked, Standing
from generator.text.wording import Wording

Row = list[str | int]
OVERALL = ("games", "grand-total", "place")
"""The last columns of the class table, which are the same in each of a pupil's rows."""


class PupilTotal(NamedTuple):
    name: str
    game: str
    """Points of the packing game and wins in grid capture are not added together."""
    games: int
    total: int
    place: int
    """A tie is shared, and the next place is then skipped."""


def _identities(game: Checked) -> list[tuple[object, ...]]:
    """A name is one pupil in every file, but for namesakes in one game and for players without a name."""
    seen: Counter[str] = Counter()
    identities: list[tuple[object, ...]] = []
    for player in game.players:
        name = folded_name(player.name)
        seen[name] += 1
        identities.append((game.game, name, seen[name], "" if player.named else game.file))
    return identities


def _totals(games: Sequence[Checked]) -> dict[tuple[object, ...], PupilTotal]:
    totals: dict[tuple[object, ...], PupilTotal] = {}
    for game in games:
        for who, player in zip(_identities(game), game.players, strict=True):
            name = player.name if player.named else f"{player.name} ({game.file})"
            before = totals.get(who, PupilTotal(name, game.game, 0, 0, 0))
            played = before.games + len(player.earned)
            totals[who] = before._replace(games=played, total=before.total + sum(player.earned))
    # Someone who has not played has no place: their 0 would beat a total of minus points.
    playing = [each for each in totals.values() if each.games]
    return {
        who: own._replace(place=1 + len([each for each in playing if each.game == own.game and each.total > own.total]))
        for who, own in totals.items()
        if own.games
    }


def pupil_totals(games: Sequence[Checked]) -> list[PupilTotal]:
    """From first to last, in each of the two games."""
    kinds = [game.game for game in games]
    return sorted(_totals(games).values(), key=lambda each: (kinds.index(each.game), each.place))


def pupil_table(games: Sequence[Checked], words: Wording) -> list[Row]:
    """A row of headings, then a row for each pupil."""
    heads: Row = [words(key) for key in ("table.place", "score.player", "score.game", "table.games", "score.total")]
    rows: list[Row] = [
        [each.place, each.name, words(f"game.{each.game}"), each.games, each.total] for each in pupil_totals(games)
    ]
    return [heads, *rows]


def _problems(game: Checked, player: Standing) -> str:
    found = [(line.heading, name) for line in (*player.lines, *game.lines) for name in line.problems]
    return ", ".join(f"{heading}: {name}" if heading else name for heading, name in found)


def class_table(games: Sequence[Checked], words: Wording) -> list[Row]:
    """A row of headings, then a row for each player of each file."""
    rounds = max((len(player.points) for game in games for player in game.players), default=0)
    heads: Row = [words("table.file"), words("score.player"), *map(str, range(1, rounds + 1))]
    heads += map(words, ("score.total", "form.winner", "table.problems", "score.board"))
    heads += (words(f"table.{name}") for name in OVERALL)
    totals = _totals(games)
    rows = [heads]
    for game in games:
        for place, (who, player) in enumerate(zip(_identities(game), game.players, strict=True)):
            points: Row = ["" if each is None else each for each in player.points]
            points += [""] * (rounds - len(points))
            won = "x" if place in game.winners else ""
            own = totals.get(who)
            overall: Row = [own.games, own.total, own.place] if own else [0, "", ""]
            rows.append(
                [game.file, player.name, *points, player.total, won, _problems(game, player), player.board, *overall]
            )
    return rows


def as_csv(rows: Sequence[Sequence[str | int]], words: Wording) -> bytes:
    """In the form that Excel opens in the language's countries."""

    def as_text(cell: str | int) -> str | int:
        """A spreadsheet would take `=1+1` as a formula and `1-2` as a date. An apostrophe keeps them text."""
        return f"'{cell}" if isinstance(cell, str) and cell and not cell[0].isalpha() else cell

    output = io.StringIO()
    table = csv.writer(output, delimiter=";" if words("decimal-mark") == "," else ",")
    table.writerows([rows[0], *(map(as_text, row) for row in rows[1:])])
    return output.getvalue().encode("utf-8-sig", "replace")
