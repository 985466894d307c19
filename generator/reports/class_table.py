"""Several games side by side: a row for each player of each, and each pupil's total and place over all of them."""

import csv
import io
from collections.abc import Sequence
from typing import NamedTuple

from generator.reports.identities import Identity, identities
from generator.reports.scores import Checked, Standing
from generator.text.languages import language_codes
from generator.text.wording import Wording, printed

Row = list[str | int]
OVERALL = ("games", "grand-total", "place")
"""The last columns of the class table, which are the same in each of a pupil's rows."""
_FIRST_HEADS = ("table.file", "score.player")


class PupilTotal(NamedTuple):
    name: str
    game: str
    """Points of the packing game and wins in grid capture are not added together."""
    games: int
    total: int
    place: int
    """A tie is shared, and the next place is then skipped."""


def totals_by_pupil(games: Sequence[Checked]) -> dict[Identity, PupilTotal]:
    totals: dict[Identity, PupilTotal] = {}
    for game, table in zip(games, identities(games), strict=True):
        for who, player in zip(table, game.players, strict=True):
            name = f"{player.name} ({game.file})" if who.mark else player.name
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
    return sorted(totals_by_pupil(games).values(), key=lambda each: (kinds.index(each.game), each.place))


def pupil_table(games: Sequence[Checked], words: Wording) -> list[Row]:
    """A row of headings, then a row for each pupil."""
    heads: Row = [words(key) for key in ("table.place", "score.player", "score.game", "table.games", "score.total")]
    rows: list[Row] = [
        [each.place, each.name, words(f"game.{each.game}"), each.games, each.total] for each in pupil_totals(games)
    ]
    return [heads, *rows]


def _problems(game: Checked, player: Standing) -> str:
    """In words, one on a line."""
    numbered = "score.round" if game.game == "packing" else "table.turn"
    said = []
    for line in (*player.lines, *game.lines):
        if line.problems:
            heading = f"{game.words(numbered)} {line.heading}" if line.heading.isdigit() else line.heading
            said.append(f"{heading}: {line.explanation}" if heading else line.explanation)
    return "\n".join(said if game.over else [*said, game.words("table.not-over")])


def class_table(games: Sequence[Checked], words: Wording) -> list[Row]:
    """A row of headings, then a row for each player of each file."""
    rounds = max((len(player.points) for game in games for player in game.players), default=0)
    heads: Row = [*map(words, _FIRST_HEADS), *map(str, range(1, rounds + 1))]
    heads += map(words, ("score.total", "form.winner", "table.problems", "score.board"))
    heads += (words(f"table.{name}") for name in OVERALL)
    totals = totals_by_pupil(games)
    rows = [heads]
    for game, table in zip(games, identities(games), strict=True):
        for place, (who, player) in enumerate(zip(table, game.players, strict=True)):
            points: Row = ["" if each is None else each for each in player.points]
            points += [""] * (rounds - len(points))
            won = "x" if game.over and place in game.winners else ""
            own = totals.get(who)
            overall: Row = [own.games, own.total, own.place] if own else [0, "", ""]
            rows.append(
                [game.file, player.name, *points, player.total, won, _problems(game, player), player.board, *overall]
            )
    return rows


def is_class_table(data: bytes) -> bool:
    """Whether a file starts with the headings that `as_csv` writes, in any language."""
    text = data.decode("utf-8-sig", "replace")
    heads = ([printed(code)(key) for key in _FIRST_HEADS] for code in language_codes())
    return any(text.startswith(mark.join(each)) for each in heads for mark in ",;")


def as_csv(rows: Sequence[Sequence[str | int]], words: Wording) -> bytes:
    """In the form that Excel opens in the language's countries."""

    def as_text(cell: str | int) -> str | int:
        """A spreadsheet would take `=1+1` as a formula and `1-2` as a date. An apostrophe keeps them text."""
        if not isinstance(cell, str):
            return cell
        text = cell.replace("\n", " | ")
        return f"'{text}" if text and not text[0].isalpha() else text

    output = io.StringIO()
    table = csv.writer(output, delimiter=";" if words("decimal-mark") == "," else ",")
    table.writerows([rows[0], *(map(as_text, row) for row in rows[1:])])
    return output.getvalue().encode("utf-8-sig", "replace")
