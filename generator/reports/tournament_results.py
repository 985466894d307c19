"""A tournament's wall chart and diplomas, filled in from the class's results."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count, product

from generator.document import Document, Page
from generator.games.names import folded_name
from generator.materials.copies import told_apart
from generator.materials.lesson import Lesson
from generator.materials.tournament.chart import ChartRow, chart_pages
from generator.materials.tournament.diplomas import PLACES, Winner, diploma
from generator.materials.tournament.options import TournamentOptions
from generator.reports.class_table import totals_by_pupil
from generator.reports.identities import Identity, identities
from generator.reports.scores import Checked
from generator.text.errors import problem

ANY_TOURNAMENT = "materials: [tournament]"
"""The config that stands in when the tournament's own is not given."""

Seated = list[list[set[str]]]
"""For each game, the folded names at each table."""


def filled_in(games: Sequence[Checked], lesson: Lesson) -> Document:
    """The lesson gives the look and the title. Its tournament says who gets a diploma, and which game a file is of."""
    lesson = lesson.edition(lesson.config.language, lesson.config.support)
    [options, *_] = lesson.materials("tournament") or [TournamentOptions()]
    heading = options.title or lesson.words("tournament.title")
    names = list(map(folded_name, told_apart(lesson.config.pupils)))
    seated = [[{names[place] for place in table} for table in game] for game in options.seating(lesson.config)]
    pages: list[Page] = []
    for kind in dict.fromkeys(game.game for game in games):
        rows = _rows([game for game in games if game.game == kind], seated)
        if not rows:
            continue
        columns = max(len(row.points) for row in rows)
        pages += chart_pages(lesson, heading, kind, rows, columns)
        honoured = {"winners": [row for row in rows if row.place in PLACES], "everyone": rows, "nobody": []}
        pages += [diploma(lesson, kind, Winner(row.name, row.place, row.total)) for row in honoured[options.diplomas]]
    if not pages:
        raise problem("nobody-has-played")
    _warn_of_gaps(lesson, games, seated)
    title = lesson.words("tournament.chart.title", title=heading)
    return Document(title, lesson.config.language, lesson.fonts, pages)


def _warn_of_gaps(lesson: Lesson, games: Sequence[Checked], seated: Seated) -> None:
    """Places and diplomas go by totals, so a table's file that is not here may give them to the wrong pupils."""
    if unfinished := [game.file for game in games if not game.over]:
        lesson.warn("chart-unfinished", None, files=", ".join(unfinished))
    played: set[tuple[int, str]] = set()
    for table in identities(games):
        names = {who.name for who in table}
        number = _place_in_seating(names, seated)
        played |= {(number, name) for name in names}
    if not any(name in table for _, name in played for game in seated for table in game):
        return  # the seating has no names, or other names
    missing = []
    for number, game in enumerate(seated):
        empty = [place for place, table in enumerate(game, 1) if played.isdisjoint(product([number], table))]
        # One who sits alone plays against the teacher, or not at all.
        if tables := ", ".join(str(place) for place in empty if len(game[place - 1]) > 1):
            missing.append(lesson.words("tournament.match", game=number + 1, table=tables))
    if missing:
        lesson.warn("chart-tables-missing", None, tables="; ".join(missing))


def _rows(games: Sequence[Checked], seated: Seated) -> list[ChartRow]:
    """From first to last. A file that the seating does not place goes in its players' first free column."""
    points: defaultdict[Identity, dict[int, int]] = defaultdict(dict)
    in_order = sorted(zip(games, identities(games), strict=True), key=lambda pair: pair[0].saved)
    for game, table in in_order:
        first = _place_in_seating({who.name for who in table}, seated)
        for who, player in zip(table, game.players, strict=True):
            if player.earned:
                column = next(column for column in count(first) if column not in points[who])
                points[who][column] = sum(player.earned)
    rows = [
        ChartRow(own.name, [points[who].get(column) for column in range(max(points[who]) + 1)], own.total, own.place)
        for who, own in totals_by_pupil(games).items()
    ]
    return sorted(rows, key=lambda row: (row.place, row.name))


def _place_in_seating(names: set[str], seated: Seated) -> int:
    """The first game in which the most of these sat at one table. Somebody may have been away, or swapped."""
    together = [max(len(names & table) for table in game) for game in seated]
    return together.index(max(together)) if together else 0
